"""Boxes of text in front of a game: the help, and questions with a yes or a no."""

from collections.abc import Callable, Sequence

from arcade.canvas import Canvas
from arcade.events import Key
from arcade.look import ACCENT, BAD, BOLD, MUTED, PLAIN, Style
from arcade.text import fit, width, wrap
from arcade.ui.keybar import Bindings, key_label
from arcade.ui.loop import Screen

Line = Sequence[tuple[str, Style]]  # centred as a whole
Backdrop = Callable[[Canvas], None]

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


class Dialog(Screen):
    """Any key closes it."""

    def __init__(self, title: str, lines: list[Line], backdrop: Backdrop) -> None:
        self._title, self._lines, self._backdrop = title, lines, backdrop
        self.needs = max(len(title), *map(_width, lines)) + 6, len(lines) + 3

    def paint(self, canvas: Canvas) -> None:
        self._backdrop(canvas)
        area = canvas.area.centre(*self.needs)
        canvas.erase(area._replace(x=area.x - 1, width=area.width + 2))
        canvas.box(area, self._title, style=PLAIN)
        for y, line in enumerate(self._lines, area.y + 2):
            canvas.move(area.x + (area.width - _width(line)) // 2, y)
            for text, style in line:
                canvas.colour(style).text(text)

    def press(self, key: Key, now: int) -> None:
        self.done = True


class Question(Dialog):
    """The original's way of asking. `answer` stays None if the player leaves instead."""

    def __init__(self, title: str, lines: list[Line], question: str, backdrop: Backdrop) -> None:
        super().__init__(title, [*lines, [], [(f"{question} (y/n)", ACCENT)], []], backdrop)
        self.answer: bool | None = None

    def press(self, key: Key, now: int) -> None:
        if key.name in ("y", "n"):
            self.answer = key.name == "y"
        self.done = key.name in ("y", "n", "q", "esc")
        self._lines[-3] = [("Wrong choice", BAD)]
        self.stale = True


def help_dialog(title: str, bindings: Bindings, backdrop: Backdrop) -> Dialog:
    helps = {action: button.help for action, button in bindings.mode.keymap.buttons.items()}
    pairs = [
        (" ".join(map(key_label, bindings.keys(action)[:3])), words)
        for action, words in (helps | _COMMAND_HELP).items()
        if bindings.keys(action)
    ]
    keys = two_columns(pairs, (BOLD, PLAIN))
    rules = paragraph(bindings.mode.rules, max(_width(keys[0]), 48))
    return Dialog(title, [*keys, [], *rules, [], [("Any key closes this", MUTED)], []], backdrop)


def _width(line: Line) -> int:
    return sum(width(text) for text, _ in line)
