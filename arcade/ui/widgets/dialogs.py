"""Boxes of text, alone or with a game's board: messages, and yes-or-no questions."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from arcade.core.events import Key, MouseEvent
from arcade.draw.look import ACCENT, BAD, MUTED, PLAIN, Appearance, Style
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_columns, split_rows
from arcade.draw.text import fit, width
from arcade.kit.mode import DrawableGame
from arcade.ui.screen import Answer, Screen
from arcade.ui.widgets.backdrop import place_dialog
from arcade.ui.widgets.choice_list import draw_scroll_marks
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred, line_width, paragraph

DialogBody = Callable[[int], list[StyledLine]]  # takes the available width
Choice = Literal["yes", "no", "leave"]

CHOICES: dict[str, Choice] = {"y": "yes", "n": "no", "q": "leave", "esc": "leave"}

_MARGIN = 6  # the border and two spaces, on both sides
_SCROLLS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}


class Dialog(Screen[Answer]):
    """A box whose body scrolls if it must, above a footer that always shows."""

    widest = 48
    border = PLAIN
    is_flush_left = False  # whether the body is aligned left; the footer is always centred
    # Painting sets these. A body can read the look, and the most rows that the box can have.
    area: Rect
    look: Appearance
    rows: int
    hints: tuple[Hint, ...] = ()

    def __init__(self, title: str, body: DialogBody, backdrop: DrawableGame | None = None) -> None:
        self._title, self._body, self._backdrop = title, body, backdrop
        self._top = self._most_top = 0

    def footer(self) -> list[StyledLine]:
        return []

    def paint(self, region: Region) -> None:
        window, bar = split_rows(region.area, Share(), 1 if self.hints else 0)
        footer, self.look, self.rows = self.footer(), region.look, window.height

        def size_in(columns: int) -> tuple[int, int]:
            lines = self._body(min(columns - _MARGIN, self.widest)) + footer
            return max(width(self._title), *map(line_width, lines)) + _MARGIN, len(lines) + 3

        space, area = place_dialog(region, window, self._backdrop, size_in)
        lines = self._body(min(space - _MARGIN, self.widest))
        self.area = area
        region.erase(area)
        region.box(area, fit(self._title, area.width - 4).rstrip(), style=self.border)
        padding = 1 if area.height == len(lines + footer) + 3 else 0
        inside, _scroll_marks = split_columns(area.grown(-1), Share(), 1)
        _, text, _ = split_rows(inside, padding, Share(), len(footer))
        self._most_top = max(len(lines) - text.height, 0)
        self._top = min(self._top, self._most_top)
        for y, line in enumerate(lines[self._top :][: text.height] + self.footer(), text.y):
            line = [(region.in_its_look(words), style) for words, style in line]
            if self.is_flush_left and y < text.bottom:
                region.move(area.x + _MARGIN // 2, y).styled(line)
            else:
                draw_centred(region, area, y, line)
        region.point_out(text.x, text.y)
        draw_scroll_marks(region, text, self._top > 0, self._top < self._most_top)
        self.buttons = self.footer_buttons(area)
        if self.hints:
            self.buttons = {**self.buttons, **draw_bar(region, bar.y, self.hints)}

    def footer_buttons(self, area: Rect) -> dict[Rect, str]:
        return {}

    def scroll(self, key: Key) -> bool:
        """Scroll the body. Return whether the key was used for scrolling."""
        if not (self._most_top and key.name in _SCROLLS):
            return False
        self._top, self.stale = max(self._top + _SCROLLS[key.name], 0), True
        return True

    def point(self, mouse: MouseEvent, now: int) -> Answer | None:
        is_idle_wheel = mouse.motion in ("wheel up", "wheel down") and not self._most_top
        return None if is_idle_wheel else super().point(mouse, now)


class MessageDialog(Dialog[bool]):
    """A message that any key or click closes."""

    widest = 68
    is_flush_left = True

    def footer(self) -> list[StyledLine]:
        words = "Down scrolls, Esc closes" if self._most_top else "Any key closes this"
        return [[], [(words, MUTED)]]

    def footer_buttons(self, area: Rect) -> dict[Rect, str]:
        return {area: "enter"}

    def press(self, key: Key, now: int) -> bool | None:
        return None if self.scroll(key) else True


class QuestionDialog(Dialog[Answer]):
    """A yes-or-no question. As in the C Tetris, any other key gets `Wrong choice`."""

    def __init__(
        self,
        title: str,
        body: DialogBody,
        question: str,
        answers: dict[str, Answer],
        backdrop: DrawableGame | None = None,
    ) -> None:
        """`answers` maps each key to its answer. CHOICES has the usual keys."""
        super().__init__(title, body, backdrop)
        self._question, self._answers, self._was_wrong = f"{question} (y/n)", answers, False

    def footer(self) -> list[StyledLine]:
        return [
            [("Wrong choice: press Y or N", BAD)] if self._was_wrong else [],
            [(self._question, ACCENT)],
            [],
        ]

    def footer_buttons(self, area: Rect) -> dict[Rect, str]:
        end = area.centre(width(self._question), 1).right
        y = area.bottom - 3
        return {Rect(end - 5, y, 2, 1): "y", Rect(end - 2, y, 2, 1): "n"}

    def press(self, key: Key, now: int) -> Answer | None:
        if not self.scroll(key):
            self._was_wrong, self.stale = key.name not in self._answers, True
        return self._answers.get(key.name)


def message_dialog(title: str, text: str, style: Style = BAD) -> MessageDialog:
    return MessageDialog(title, partial(paragraph, text, style=style))


def yes_or_no(
    title: str, text: str, question: str, backdrop: DrawableGame | None = None
) -> QuestionDialog[Choice]:
    return QuestionDialog(title, partial(paragraph, text), question, CHOICES, backdrop)
