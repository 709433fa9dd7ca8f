"""The result dialog that follows a game, and the confetti for a new record."""

from typing import Literal

from arcade.draw.look import BOLD, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region, Tile
from arcade.draw.table import table
from arcade.kit.game import Rng
from arcade.replay.playing_on import Rewind
from arcade.ui.results.words import GOLD, RoundResult, figures_of, sentences_on
from arcade.ui.widgets.dialogs import DialogBody, QuestionDialog
from arcade.ui.widgets.lines import StyledLine, in_columns, paragraph

REWIND_KEY = "b"
Next = Literal["again", "harder", "leave", "replay", "review", "rewind", "table"]

_ANSWERS: dict[str, Next] = {
    **dict.fromkeys(("y", "enter", "r"), "again"),
    **dict.fromkeys(("n", "q", "esc"), "leave"),
    "w": "replay",
    "t": "table",
}
_COLOURS = ("red", "yellow", "green", "cyan", "blue", "magenta")
_FLAKES = 48  # the same in every window, so that a large window needs no more output
_FRAMES = 20
_FRAME_MS = 90


class ResultDialog(QuestionDialog[Next]):
    """A new record gets a golden frame, and confetti."""

    def __init__(self, result: RoundResult, rewind: Rewind | None) -> None:
        answers, has_a_review = dict(_ANSWERS), bool(result.recorder.mode.review)
        if next_level := result.contents.next_level:
            answers["l"] = "harder"
        if has_a_review:
            answers["v"] = "review"
        seconds_back = max(round((rewind.crash_ms - rewind.back_to_ms) / 1000), 1) if rewind else 0
        if rewind:
            answers[REWIND_KEY] = "rewind"
        has_won = result.stored.entry.outcome == "won"
        title = result.contents.victory if has_won else result.contents.defeat
        super().__init__(title, _body(result), "Another round?", answers, result.backdrop)
        self.hints = (
            ([REWIND_KEY] if rewind else [], f"back {seconds_back} s"),
            (["l"], next_level.words) if next_level else ([], ""),
            (["v"] if has_a_review else [], "review"),
            (["w"], "watch the replay"),
            (["t"], "table"),
        )
        self.features = frozenset({"clicks"} if result.recorder.keymap.pointed else ())
        self._confetti = Confetti() if result.is_a_record else None
        self.border = Style(GOLD.ink, bold=True) if self._confetti else PLAIN

    def paint(self, region: Region) -> None:
        super().paint(region)
        if self._confetti:
            self._confetti.forget()

    def update(self, region: Region, now: int) -> None:
        if self._confetti and region.look.animations:
            self._confetti.draw(region, self.area, now)

    def due(self) -> int | None:
        return self._confetti.next_frame if self._confetti else None


def _body(result: RoundResult) -> DialogBody:
    contents, words, figures = result.contents, sentences_on(result), figures_of(result)

    def body(space: int) -> list[StyledLine]:
        lines = [line for text, style in words for line in _paragraph(text, space, style)]
        if contents.table:
            lines += [[], *table(contents.table, space)]
        if contents.highlights:
            lines += [[], *in_columns(contents.highlights, (MUTED, BOLD), space, most=1)]
        return [*lines, [], *in_columns(figures, (MUTED, PLAIN), space)]

    return body


def _paragraph(text: str, space: int, style: Style) -> list[StyledLine]:
    if style == GOLD:
        return [[(text.center(min(space, len(text) + 8)), style)]]
    return paragraph(text, space, style)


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
            x, delay, colour = rng.below(region.width), rng.below(height), rng.choice(_COLOURS)
            y = 2 * height * (frame + 1) // _FRAMES - delay
            is_in_the_open = 0 <= y < height - 1 and not keep_off.contains(x, y)
            if is_in_the_open and region.is_blank(Rect(x, y, 1, 1)):
                under = region.tile_at(x, y)
                self._covered.append((x, y, under))
                flake = region.in_its_look("■")
                region.stamp(x, y, Tile((flake,), Style(colour, under.style.paper)))
