"""The result dialog that follows a game, and the confetti for a new record."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from arcade.draw.digits import in_pixels, large_digits
from arcade.draw.look import ACCENT, BOLD, GOLD, MUTED, PLAIN, RAINBOW, Style
from arcade.draw.region import Rect, Region, Tile
from arcade.draw.table import table
from arcade.draw.text import counted
from arcade.kit.game import Rng
from arcade.replay.playing_on import Rewind
from arcade.ui.results.words import RoundResult, figures_of, main_figure_of, sentences_on
from arcade.ui.widgets.dialogs import QuestionDialog
from arcade.ui.widgets.lines import StyledLine, in_columns, paragraph

REWIND_KEY = "b"
Next = Literal["again", "other round", "leave", "replay", "review", "rewind", "share", "table"]

_ANSWERS: dict[str, Next] = {
    **dict.fromkeys(("y", "enter", "r"), "again"),
    **dict.fromkeys(("n", "q", "esc"), "leave"),
}
_ROWS_AROUND_THE_BODY = 6  # the border, the padding and the question
_FLAKES = 48  # the same in every window, so that a large window needs no more output
_FRAMES = 20
_FRAME_MS = 90


class ResultDialog(QuestionDialog[Next]):
    """A new record gets a golden frame, and confetti."""

    def __init__(self, result: RoundResult, rewind: Rewind | None) -> None:
        self._result, contents, self._offers = result, result.contents, _offers(result, rewind)
        answers = _ANSWERS | {offer.key: offer.answer for offer in self._offers}
        title = contents.victory if result.stored.entry.outcome == "won" else contents.defeat
        super().__init__(title, self._lines, "Another round?", answers, result.backdrop)
        self.features = frozenset({"clicks"} if result.recorder.keymap.pointed else ())
        self._confetti = Confetti() if result.is_a_record else None
        self.border = GOLD if self._confetti else PLAIN

    def paint(self, region: Region) -> None:
        is_wide = sum(len(f"K {offer.words}  ") for offer in self._offers) <= region.width
        self.hints = tuple(
            ([offer.key], offer.words if is_wide else offer.short_words) for offer in self._offers
        )
        super().paint(region)
        if replay := self._result.stored.entry.id:
            region.centred(self.area, self.area.bottom - 1, f" Saved as replay #{replay} ", MUTED)
        if self._confetti:
            self._confetti.forget()

    def update(self, region: Region, now: int) -> None:
        if self._confetti and region.look.animations:
            self._confetti.draw(region, self.area, now)

    def due(self) -> int | None:
        return self._confetti.next_frame if self._confetti else None

    def _lines(self, space: int) -> list[StyledLine]:
        """A low window first loses the blank lines, and then the large figure."""
        result, contents = self._result, self._result.contents
        digits = large_digits(main_figure_of(result), space) if main_figure_of(result) else ()
        colour = (GOLD if result.is_a_record else ACCENT).ink
        figure: list[StyledLine] = [in_pixels(row, colour, self.look) for row in digits]
        sentences = sentences_on(result)
        parts: list[Sequence[StyledLine]] = [
            [line for text, style in sentences for line in self._paragraph(text, space, style)],
            table(contents.table, space) if contents.table else [],
            in_columns(contents.highlights, (MUTED, BOLD), space, most=1),
            in_columns(figures_of(result), (MUTED, PLAIN), space),
        ]
        gap: list[StyledLine] = [[]]
        for first, between in ((figure, gap), (figure, []), ([], gap)):
            lines = [line for part in (first, *parts) if part for line in (*between, *part)]
            lines = lines[len(between) :]
            if len(lines) + _ROWS_AROUND_THE_BODY <= self.rows:
                break
        return lines

    def _paragraph(self, text: str, space: int, style: Style) -> list[StyledLine]:
        if style == GOLD:
            return [[(text.center(min(space, len(text) + 8)), self.look.painted("yellow"))]]
        return paragraph(text, space, style)


class _Offer(NamedTuple):
    """A key besides yes and no."""

    key: str
    words: str
    short_words: str  # for a narrow window
    answer: Next


def _offers(result: RoundResult, rewind: Rewind | None) -> list[_Offer]:
    offers = []
    if result.ends_the_day:
        offers.append(_Offer("s", "share", "share", "share"))
    if other := result.contents.other_round:
        offers.append(_Offer(other.key, other.words, other.short_words, "other round"))
    if rewind:
        seconds = counted(max(round((rewind.crash_ms - rewind.back_to_ms) / 1000), 1), "second")
        offers.append(_Offer(REWIND_KEY, f"rewind {seconds}", "rewind", "rewind"))
    if result.recorder.mode.review:
        offers.append(_Offer("v", "review your moves", "review", "review"))
    offers.append(_Offer("w", "watch the replay", "replay", "replay"))
    return [*offers, _Offer("t", "high scores", "scores", "table")]


class Confetti:
    """Confetti that falls once. It covers only blank cells, and restores them afterwards."""

    def __init__(self) -> None:
        self._began: int | None = None
        self._covered: list[tuple[int, int, Tile]] = []
        self.next_frame: int | None = None

    def forget(self) -> None:
        """Forget the covered cells, because the screen has been repainted."""
        self._covered = []

    def draw(self, region: Region, keep_off: Rect, now: int) -> None:
        while self._covered:
            region.stamp(*self._covered.pop())
        self._began = now if self._began is None else self._began
        frame = (now - self._began) // _FRAME_MS
        if frame >= _FRAMES:
            self.next_frame = None
            return
        self.next_frame = self._began + (frame + 1) * _FRAME_MS
        rng, height = Rng(self._began), region.height
        for _ in range(_FLAKES):
            x, delay, colour = rng.below(region.width), rng.below(height), rng.choice(RAINBOW)
            y = 2 * height * (frame + 1) // _FRAMES - delay
            is_in_the_open = 0 <= y < height - 1 and not keep_off.contains(x, y)
            if is_in_the_open and region.is_blank(Rect(x, y, 1, 1)):
                under = region.tile_at(x, y)
                self._covered.append((x, y, under))
                flake = region.in_its_look("■")
                region.stamp(x, y, Tile((flake,), Style(colour, under.style.paper)))
