"""A page of the settings: a list of rows, a note on the chosen row, and perhaps a picture."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from arcade import games
from arcade.core.events import Key, MouseEvent
from arcade.draw.look import ACCENT, BAD, BOLD, CHOSEN, MUTED, PLAIN, Appearance, StyledText
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_columns, split_rows
from arcade.draw.text import fit, width
from arcade.kit.definition import PREVIEW_SIZE
from arcade.settings import GLYPHS, THEME
from arcade.ui.app import App
from arcade.ui.game_screen.controls import may_ask_for_releases
from arcade.ui.screen import Screen, clicked
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, paint_lines, paragraph
from arcade.ui.widgets.menu import SettingsRow

BACK: Hint = (["esc"], "back")

_LIST_WIDTH, _GAP = 42, 4
_NOTE_ROWS = 3
_FEWEST_LIST_ROWS = 4
_OTHER_KEYS = {"q": "esc", "space": "enter", "h": "left", "l": "right", "backspace": "delete"}


class SettingsPageAnswer(NamedTuple):
    key: str  # a key that the chosen row takes, "esc", or "outdated"
    subject: Any


class SettingsPage(Screen[SettingsPageAnswer]):
    """Call `set_rows` each time before showing the page. The same row stays chosen."""

    picture_size: tuple[int, int] | None = None  # of what `paint_picture` draws beside the rows
    needs_its_picture = False  # If True, the picture goes below rows that leave it no room.
    has_the_keys = True  # If False, no row is highlighted.
    # If this returns True, the page answers "outdated".
    is_outdated: Callable[[], bool] | None = None

    def __init__(self, app: App, title: str) -> None:
        self._app, self._title = app, title
        self._rows: Sequence[SettingsRow] = ()
        self._list = ChoiceList(0)
        self._message: StyledText = ("", PLAIN)

    def set_rows(self, rows: Sequence[SettingsRow], message: StyledText) -> None:
        """The message replaces the chosen row's help, until another row is chosen."""
        if len(rows) != len(self._rows):
            headings = [number for number, row in enumerate(rows) if row.subject is None]
            self._list = ChoiceList(len(rows), headings)
        self._rows, self._message, self.stale = rows, message, True

    def note(self, space: int) -> list[StyledLine]:
        text, style = self._message
        return paragraph(text, space, style) or paragraph(self._row.help, space, MUTED)

    def hints(self) -> Sequence[Hint]:
        # A narrow bar keeps the last hints.
        return [*self._row.hints[1:], *self._row.hints[:1], BACK]

    def frame(self, region: Region, width: int, height: int) -> tuple[Rect, int]:
        """Paint what surrounds a page of at most this size. Return its area, and the bar's row."""
        whole = region.area.centre(min(width + 6, region.width), min(height + 4, region.height))
        box, bar = split_rows(whole, Share(), 1)
        region.box(box, self._title)
        air = int(box.height >= height + 3)
        return split_rows(box.centre(width, box.height - 2), air, Share())[1], bar.y

    def paint_picture(self, region: Region, area: Rect | None) -> None:
        """`area` is None if the window has no room for the picture."""

    def paint(self, region: Region) -> None:
        picture_width, picture_height = self.picture_size or (0, 0)
        is_beside = 0 < picture_width <= region.width - _LIST_WIDTH - _GAP - 6
        is_below = self.needs_its_picture and not is_beside
        list_width = min(region.width - 4, _LIST_WIDTH)
        inner_width = list_width + (_GAP + picture_width if is_beside else 0)
        note = self._overruled(region.look, inner_width) or self.note(inner_width)
        note_rows = max(len(note), _NOTE_ROWS)
        wanted = max(len(self._rows), picture_height if is_beside else _FEWEST_LIST_ROWS)
        wanted += picture_height if is_below else 0
        inner, bar_row = self.frame(region, inner_width, wanted + 1 + note_rows)
        body, note_area = split_rows(
            inner, Share(least=_FEWEST_LIST_ROWS), note_rows, gap=0 if is_below else 1
        )
        rows, beside = split_columns(body, list_width, picture_width, gap=_GAP)
        picture = None
        if is_beside:
            picture = beside._replace(height=min(beside.height, picture_height))
        elif is_below and body.height > len(self._rows) + _FEWEST_LIST_ROWS:
            rows, below = split_rows(rows, len(self._rows), Share())
            picture = below.centre(picture_width, below.height)
        self.paint_picture(region, picture)
        self._arrows: dict[Rect, str] = {}
        for number, y in self._list.rows_in(region, rows, self.has_the_keys):
            # The last column is left blank, so that a row's arrow does not touch a scroll mark.
            self._draw_row(region, Rect(rows.x, y, rows.width - 1, 1), number)
        paint_lines(region, note_area, note[: inner.bottom - note_area.y])
        self.buttons = draw_bar(region, bar_row, self.hints())

    def after_frame(self, was_sent: bool) -> None:
        """Ask early whether the terminal reports key releases, as other pages need to know."""
        if may_ask_for_releases(self._app.settings, self._app.loop.console):
            self._app.loop.console.ask_for_releases()

    def after_input(self) -> SettingsPageAnswer | None:
        is_outdated = self.is_outdated and self.is_outdated()
        return SettingsPageAnswer("outdated", None) if is_outdated else None

    def press(self, key: Key, now: int) -> SettingsPageAnswer | None:
        name = _OTHER_KEYS.get(key.name, key.name)
        if self._list.move(name):
            self._note_a_move()
        elif name == "esc" or self._row.takes(name):
            return SettingsPageAnswer(name, self._row.subject)
        return None

    def point(self, mouse: MouseEvent, now: int) -> SettingsPageAnswer | None:
        if not self._list.point(mouse):
            return super().point(mouse, now)
        self._note_a_move()
        if mouse.motion != "press":
            return None
        return self.press(Key(clicked(mouse, self._arrows) or "enter"), now)

    @property
    def _row(self) -> SettingsRow:
        return self._rows[self._list.chosen]

    def _overruled(self, shown: Appearance, space: int) -> list[StyledLine]:
        """Return a warning if the terminal cannot show what the chosen setting asks for."""
        wanted, subject = self._app.settings.look, self._row.subject
        if self._message[0]:
            return []
        if subject is THEME and shown.theme != wanted.theme:
            return paragraph(
                "Colours are off: this terminal has none, or NO_COLOR is set.", space, BAD
            )
        if subject is GLYPHS and shown.ascii != wanted.ascii:
            return paragraph("This terminal is not set to UTF-8, so it gets ASCII.", space, BAD)
        return []

    def _note_a_move(self) -> None:
        self._message, self.stale = ("", PLAIN), True

    def _draw_row(self, region: Region, area: Rect, number: int) -> None:
        row, is_chosen = self._rows[number], self.has_the_keys and number == self._list.chosen
        region.move(area.x, area.y)
        if row.subject is None:
            region.colour(ACCENT).text(row.label)
            return
        less, more = ("◄", "►") if row.takes("left") else (" ", " ")
        label = f"{'>' if is_chosen else ' '} {row.label} "
        space = max(area.width - width(label) - 4, 8)
        value = fit(row.value, min(width(row.value), space)) if row.value else ""
        start = area.right - width(value) - 4
        plain, strong, faint = (CHOSEN,) * 3 if is_chosen else (PLAIN, BOLD, MUTED)
        region.colour(plain).text(fit(label, start - area.x))
        region.colour(faint).symbols(f"{less} ").colour(strong).text(value)
        region.colour(faint).symbols(f" {more}")
        if row.takes("left"):
            self._arrows[Rect(start - 1, area.y, 3, 1)] = "left"
            self._arrows[Rect(area.right - 2, area.y, 2, 1)] = "right"


class MainSettingsPage(SettingsPage):
    """The first page, with a sample of each game beside it."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")
        self._previews = [one.preview for one in games.every() if one.preview]
        self.picture_size = PREVIEW_SIZE[0], PREVIEW_SIZE[1] * len(self._previews)

    def paint_picture(self, region: Region, area: Rect | None) -> None:
        if area:
            places = split_rows(area, *[Share()] * len(self._previews))
            for preview, place in zip(self._previews, places, strict=True):
                preview(region.part(place), self._app.settings.values)
