"""Boxes of text in front of a game: the help, and questions with a yes or a no."""

from collections.abc import Callable, Sequence
from typing import Literal

from arcade.core.events import Key
from arcade.draw.look import ACCENT, BAD, BOLD, MUTED, PLAIN, Style
from arcade.draw.region import Region
from arcade.draw.text import fit, width, wrap
from arcade.games.cabinet import Mode
from arcade.settings import Settings
from arcade.ui.screen import Screen
from arcade.ui.widgets.keybar import key_label

Line = Sequence[tuple[str, Style]]  # centred as a whole
Backdrop = Callable[[Region], None]
Choice = Literal["yes", "no", "leave"]

_CHOICES: dict[str, Choice] = {"y": "yes", "n": "no", "q": "leave", "esc": "leave"}
_COMMAND_HELP = {
    "pause": "pause, or go on",
    "restart": "start again",
    "help": "this help",
    "quit": "quit",
}


def paragraph(text: str, room: int, style: Style = PLAIN) -> list[Line]:
    return [[(line, style)] for line in wrap(text, room)]


def two_columns(pairs: Sequence[tuple[str, str]], styles: tuple[Style, Style]) -> list[Line]:
    """Pairs down the left column and then the right, meeting at a common gutter."""
    half = (len(pairs) + 1) // 2
    lines: list[list[tuple[str, Style]]] = [[] for _ in range(half)]
    for gap, column in ((0, pairs[:half]), (3, pairs[half:])):
        left, right = (max((width(pair[n]) for pair in column), default=0) for n in (0, 1))
        for line, (first, second) in zip(lines, [*column, ("", "")], strict=False):
            line.append((" " * (gap + left - width(first)) + first, styles[0]))
            line.append((" " + fit(second, right), styles[1]))
    return list(lines)


class Dialog(Screen[Choice]):
    """Any key closes it."""

    def __init__(self, title: str, lines: list[Line], backdrop: Backdrop) -> None:
        self._title, self._lines, self._backdrop = title, lines, backdrop
        self.needs = max(len(title), *map(_width, lines)) + 6, len(lines) + 3

    def paint(self, region: Region) -> None:
        self._backdrop(region)
        area = region.area.centre(*self.needs)
        region.erase(area._replace(x=area.x - 1, width=area.width + 2))
        region.box(area, self._title, style=PLAIN)
        for y, line in enumerate(self._lines, area.y + 2):
            region.move(area.x + (area.width - _width(line)) // 2, y)
            for text, style in line:
                region.colour(style).text(text)

    def press(self, key: Key, now: int) -> Choice | None:
        return "leave"


class Question(Dialog):
    """The original's way of asking."""

    def __init__(self, title: str, lines: list[Line], question: str, backdrop: Backdrop) -> None:
        super().__init__(title, [*lines, [], [(f"{question} (y/n)", ACCENT)], []], backdrop)

    def press(self, key: Key, now: int) -> Choice | None:
        self._lines[-3] = [("Wrong choice", BAD)]
        self.stale = True
        return _CHOICES.get(key.name)


def help_dialog(title: str, mode: Mode, settings: Settings, backdrop: Backdrop) -> Dialog:
    bindings = settings.bindings(mode.keymap)
    helps = {action: button.help for action, button in mode.keymap.buttons.items()}
    pairs = [
        (" ".join(map(key_label, bindings.keys(action)[:3])), words)
        for action, words in (helps | _COMMAND_HELP).items()
        if bindings.keys(action)
    ]
    keys = two_columns(pairs, (BOLD, PLAIN))
    words = paragraph(mode.help, max(_width(keys[0]), 48))
    return Dialog(title, [*keys, [], *words, [], [("Any key closes this", MUTED)], []], backdrop)


def _width(line: Line) -> int:
    return sum(width(text) for text, _ in line)
