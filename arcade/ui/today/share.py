"""The card with a player's day, which they can copy into a chat."""

from collections.abc import Sequence

from arcade import games
from arcade.core.events import Key
from arcade.draw.look import ACCENT, BOLD, GOOD, MUTED, PLAIN, Appearance, Style
from arcade.draw.region import Region
from arcade.draw.space import Share, split_rows
from arcade.kit.setup import GameSetup
from arcade.terminal.console import Console
from arcade.ui.app import App
from arcade.ui.screen import Screen
from arcade.ui.today.day import Today
from arcade.ui.widgets.keybar import draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred, line_width, paragraph

_HOW = "Press C to copy this card, or select it with the mouse."
_COPIED = "Sent to the clipboard. If it does not paste, select the card with the mouse."
_NOT_COPIED = "The clipboard is not available. Select the card with the mouse."
_DAYS_IN_THE_STRIP = 7
# For a day on which no game, some games or all games were played.
_EMOJI = ("⬜", "🟨", "🟩")
_SQUARES = (("□", MUTED), ("■", Style("yellow")), ("■", Style("green")))
_SQUARES_WITHOUT_COLOUR = (("-", PLAIN), ("+", PLAIN), ("#", PLAIN))
_MARGIN = 3
_NOTE_ROWS = 2


async def share(app: App, today: Today) -> None:
    await app.loop.show(ShareScreen(today, app.session.command, app.loop.console))


class ShareScreen(Screen[bool]):
    """The card's frame is painted spaces, so selecting the card copies nothing but its text."""

    lets_text_be_selected = True

    def __init__(self, today: Today, command: Sequence[str], console: Console) -> None:
        self._today, self._command, self._console, self._note = today, command, console, _HOW

    def paint(self, region: Region) -> None:
        window, note, bar = split_rows(region.area, Share(), _NOTE_ROWS, 1)
        lines = self._lines(_squares_in(region.look))
        if len(lines) + 4 > window.height:
            lines = [line for line in lines if line]
        lines = [part for line in lines for part in _wrapped(line, window.width - 2 * _MARGIN)]
        width = max(map(line_width, lines)) + 2 * _MARGIN
        card = window.centre(width, min(len(lines) + 4, window.height))
        region.box(card, sides=" " * 6, style=region.look.block_of(ACCENT.ink))
        for y, line in enumerate(lines, card.centre(0, len(lines)).y):
            region.move(card.x + _MARGIN, y).styled(line)
        for y, line in enumerate(paragraph(self._note, region.width, MUTED)[:_NOTE_ROWS], note.y):
            draw_centred(region, region.area, y, line)
        self.buttons = draw_bar(region, bar.y, [(["c"], "copy"), (["esc"], "back")])

    def press(self, key: Key, now: int) -> bool | None:
        if key.name == "c":
            self._note, self.stale = _COPIED, True
            lines = filter(None, self._lines([(square, PLAIN) for square in _EMOJI]))
            try:
                text = "\n".join("".join(words for words, _ in line) for line in lines)
                self._console.copy_to_clipboard(text)
            except OSError:
                self._note = _NOT_COPIED
        return True if key.name in ("esc", "q", "enter") else None

    def _lines(self, squares: Sequence[tuple[str, Style]]) -> list[StyledLine]:
        today, day = self._today, self._today.day
        counts = [today.played.get(one, 0) for one in today.last_days(_DAYS_IN_THE_STRIP)]
        strip = [squares[bool(count) + (count >= len(today.results))] for count in counts]
        lines: list[StyledLine] = [
            [("curses-arcade", ACCENT), (f", {day.day} {day:%B %Y}", BOLD)],
            [*strip, (f" last {len(strip)} days, streak of {today.streak}", PLAIN)],
        ]
        for result in today.results:
            words = (result.words, GOOD if result.result else MUTED)
            command = " ".join([*self._command, *_arguments_for(result.setup, today)])
            lines += [[], [(f"{result.title}  ", BOLD), words], [(command, MUTED)]]
        return lines


def _arguments_for(setup: GameSetup, today: Today) -> list[str]:
    is_the_only_one = [one.setup.game for one in today.results].count(setup.game) == 1
    mode = [] if is_the_only_one else ["--mode", games.mode_of(setup).name]
    return [setup.game, *mode, "--daily"]


def _squares_in(look: Appearance) -> list[tuple[str, Style]]:
    squares = _SQUARES if look.coloured and not look.ascii else _SQUARES_WITHOUT_COLOUR
    return [(f"{square} ", style) for square, style in squares]


def _wrapped(line: StyledLine, space: int) -> list[StyledLine]:
    """In a narrow window, the last part of a line goes below the rest."""
    if line_width(line) <= space:
        return [line]
    *first, (text, style) = line
    return [*([first] if first else []), *paragraph(text.strip(), space, style)]
