"""The start screen: a row of tabs, and under it one tab's list, a picture and a card."""

from collections.abc import Mapping
from typing import Literal

from arcade.core.events import Key, MouseEvent
from arcade.draw.look import ACCENT, BOLD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.poster import paint_poster
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit
from arcade.ui.screen import Screen, clicked
from arcade.ui.session import Action, Session, StartExtras
from arcade.ui.start.card import STAGE_LIST_WIDTH, ModeCardScores, paint_card, paint_todays_card
from arcade.ui.start.items import TODAY
from arcade.ui.start.layout import StartLayout, lay_out_start, start_width
from arcade.ui.start.logo import paint_logo
from arcade.ui.today.calendar import NARROWEST_CALENDAR, paint_calendar
from arcade.ui.today.day import Today, local_day, ms_until_tomorrow
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred, paint_lines
from arcade.ui.widgets.menu import MenuItem

MenuAnswer = Literal["changed", "open", "help", "quit"] | Action

_OTHER_ARROWS = {"w": "up", "k": "up", "s": "down", "j": "down"}
_OTHER_ARROWS |= {"a": "left", "h": "left", "d": "right", "l": "right"}
_SIDEWAYS = {"left": -1, "right": 1}
_MINUTE_MS = 60_000
_WIDEST_TAB_GAP = 4


class StartScreen(Screen[MenuAnswer]):
    """The screen answers "changed" when `leaderboard` and `today` must be read again.

    Left and Right change the tab. Up and Down run through all the items, from tab to tab.
    """

    item: MenuItem  # the chosen item
    _selector: int | None  # the chosen option's number, while the player is editing the options

    def __init__(
        self, items: list[MenuItem], chosen: MenuItem, session: Session, extras: StartExtras
    ) -> None:
        self._items, self._session, self.extras = items, session, extras
        self.leaderboard, self._tables_version = ModeCardScores(), session.tables_version
        self.today: Today | None = None
        self._day, self._next_wake = local_day(), 0
        # Each tab remembers the item that was last chosen in it, and starts at its first item.
        self._last_in = {item.section: item for item in items[::-1]}
        self._sections = list(dict.fromkeys(item.section for item in items))
        self._tab_places: dict[Rect, str] = {}
        self._selector_places: dict[Rect, tuple[int, int]] = {}
        self._painted_for: object = None
        self._rows: list[MenuItem] = []
        self._choose(chosen)

    def paint(self, region: Region) -> None:
        welcome, badges = self._welcome(region), self._badges()
        rows_of_tabs = len(_tab_rows(badges, start_width(region)))
        layout = lay_out_start(region, len(welcome), rows_of_tabs, self.extras.has_a_box)
        if layout.logo.height:
            paint_logo(region, layout.logo.y, layout.logo.height)
        for y, line in enumerate(welcome, layout.welcome_row):
            draw_centred(region, region.area, y, line)
        self._tab_places = _paint_tabs(region, layout.tabs, badges, self.item.section)
        self._paint_body(region, layout)
        self.extras.place_the_box(region, layout.lobby if layout.lobby.height else None)
        self.buttons = draw_bar(region, layout.bar_row, self._hints())

    def update(self, region: Region, now: int) -> None:
        self.extras.draw_the_box()
        self._plan_to_wake(now)

    def due(self) -> int:
        return self._next_wake

    def advance(self, now: int) -> MenuAnswer | None:
        if now >= self._next_wake:
            self.stale = True
            self._plan_to_wake(now)
        if self._day == local_day():
            return None
        self._day, self.today, self.stale = local_day(), None, True
        return "changed"

    def before_frame(self) -> None:
        if (version := self.extras.version(self.item)) != self._painted_for:
            self._painted_for, self.stale = version, True

    def after_input(self) -> MenuAnswer | None:
        if self._tables_version == self._session.tables_version:
            return None
        self._tables_version, self.stale = self._session.tables_version, True
        return "changed"

    def press(self, key: Key, now: int) -> MenuAnswer | None:
        self.stale, name = True, _OTHER_ARROWS.get(key.name, key.name)
        if name in ("enter", "space"):
            return "open"
        if name == "?":
            return "help"
        if name == "q":
            return "quit"
        if action := self.extras.action_for(key, self.item):
            return action
        if self._selector is not None:
            return self._press_among_the_options(self._selector, name)
        if name in ("tab", "o") and self.item.selectors:
            self._selector = 0
        return "quit" if name == "esc" else self._move(name)

    def point(self, mouse: MouseEvent, now: int) -> MenuAnswer | None:
        self.stale = True
        if section := clicked(mouse, self._tab_places):
            return self._choose(self._last_in[section])
        if place := clicked(mouse, self._selector_places):
            self._selector, step = place
            self.item.turn(self._selector, step)
            return "changed"
        if action := self.extras.action_for(mouse, self.item):
            return action
        if self._list.row_at(mouse) == self._list.chosen:
            return "open"
        if self._list.point(mouse):
            return self._choose(self._rows[self._list.chosen])
        return super().point(mouse, now)

    def back(self) -> MenuAnswer:
        return "quit"

    @property
    def _shows_today(self) -> bool:
        return self.item.section == TODAY

    def _plan_to_wake(self, now: int) -> None:
        """The Today tab wakes every minute for its countdown. Other tabs wake at midnight."""
        wait_ms = ms_until_tomorrow()
        self._next_wake = now + (wait_ms % _MINUTE_MS + 1 if self._shows_today else wait_ms)

    def _choose(self, item: MenuItem) -> MenuAnswer:
        self.item = self._last_in[item.section] = item
        self._selector = None
        if item not in self._rows:
            self._rows = [other for other in self._items if other.section == item.section]
            self._list = ChoiceList(len(self._rows))
        self._list.chosen = self._rows.index(item)
        return "changed"

    def _move(self, name: str) -> MenuAnswer | None:
        if step := _SIDEWAYS.get(name):
            index = self._sections.index(self.item.section) + step
            return self._choose(self._last_in[self._sections[index % len(self._sections)]])
        everything = ChoiceList(len(self._items), chosen=self._items.index(self.item))
        return self._choose(self._items[everything.chosen]) if everything.move(name) else None

    def _press_among_the_options(self, number: int, name: str) -> MenuAnswer | None:
        if step := _SIDEWAYS.get(name):
            self.item.turn(number, step)
            return "changed"
        number = (number + {"up": -1, "down": 1}.get(name, 0)) % len(self.item.selectors)
        self._selector = None if name in ("esc", "tab", "o") else number
        return None

    def _welcome(self, region: Region) -> list[StyledLine]:
        lines = self.extras.welcome(region.width - 2)
        most = region.height // 4
        return lines if len(lines) <= most else [*lines[: most - 1], [("? shows the rest", MUTED)]]

    def _badges(self) -> dict[str, str]:
        """Each tab's badge: a star for an unfinished game, or a count of the daily games played."""
        starred = {item.section for item in self._items if item.has_unfinished and item.mode}
        badges = {section: "*" if section in starred else "" for section in self._sections}
        if self.today:
            done = sum(result.is_done for result in self.today.results)
            badges[TODAY] = f"{done}/{len(self.today.results)}"
        return badges

    def _paint_body(self, region: Region, layout: StartLayout) -> None:
        item, self._selector_places = self.item, {}
        rows, picture, card = layout.columns(has_a_list=len(self._rows) > 1)
        if rows.width:
            self._paint_list(region, rows)
        if self.today and self._shows_today:
            has_calendar = picture.width >= NARROWEST_CALENDAR
            if has_calendar:
                paint_calendar(region, picture, self.today)
            else:
                card = card._replace(x=rows.right, width=card.right - rows.right)
            paint_todays_card(region, card, self.today, self.leaderboard, has_calendar)
            return
        notes = item.notes(card)
        progress = self.leaderboard.progress
        if progress.stages and picture.width >= STAGE_LIST_WIDTH:  # in the poster's place
            x = picture.centre(STAGE_LIST_WIDTH, 0).x
            paint_lines(region, picture._replace(x=x), progress.lines(region))
        else:
            notes += progress.lines(region) if progress.stages else []
            if item.poster and layout.scale is not None:
                paint_poster(region, picture.x, picture.y, layout.scale, item.poster)
        self._selector_places = paint_card(
            region, card, item, self.leaderboard, self._selector, notes
        )

    def _paint_list(self, region: Region, area: Rect) -> None:
        area = area._replace(width=area.width - 1)  # The last column is for the scroll marks.
        for number, y in self._list.rows_in(region, area):
            item = self._rows[number]
            is_chosen = item is self.item
            region.move(area.x, y).colour(CHOSEN if is_chosen and self._selector is None else PLAIN)
            region.text(fit(f"{'>' if is_chosen else ' '} {item.name}", area.width))
            if item.has_unfinished:
                region.move(area.x + len(item.name) + 2, y).colour(GOOD).text("*")

    def _hints(self) -> list[Hint]:
        verb = "play" if self.item.game or self.item.mode else "open"
        enter: Hint = ([] if self.item.is_shut else ["enter"], verb)
        if self._selector is not None:
            change: Hint = (["left", "right"], "change")
            return [enter, change, (["up", "down"], "option"), (["?"], "help"), (["esc"], "back")]
        return [
            enter,
            (["tab"] if self.item.selectors else [], "options"),
            (["left", "right", "up", "down"], "choose"),
            *self.extras.hints(),
            (["?"], "help"),
            (["q"], "quit"),
        ]


def _tab_rows(badges: Mapping[str, str], space: int) -> list[list[str]]:
    """Return the names of the tabs in one row, or in two rows if the window is narrow."""
    names = list(badges)
    if sum(_tab_width(name, badges) for name in names) <= space:
        return [names]
    half = (len(names) + 1) // 2
    return [names[:half], names[half:]]


def _paint_tabs(
    region: Region, area: Rect, badges: Mapping[str, str], chosen: str
) -> dict[Rect, str]:
    """Return the places to click. The last row of `area` gets a line under the tabs."""
    places = {}
    region.move(area.x, area.bottom - 1).colour(MUTED).symbols("─" * area.width)
    for y, names in enumerate(_tab_rows(badges, area.width), area.y):
        used = sum(_tab_width(name, badges) for name in names)
        gap = min((area.width - used) // len(names), _WIDEST_TAB_GAP)
        x = area.centre(used + gap * (len(names) - 1), 1).x
        for name in names:
            place, is_chosen = Rect(x, y, _tab_width(name, badges), 1), name == chosen
            style = region.look.painted(ACCENT.ink) if is_chosen else BOLD
            region.move(x, y).colour(style).text(f" {name} ")
            region.colour(style if is_chosen else GOOD).text(badges[name] and f"{badges[name]} ")
            if is_chosen and y == area.bottom - 2:
                region.move(x, y + 1).colour(ACCENT).symbols("━" * place.width)
            places[place] = name
            x = place.right + gap
    return places


def _tab_width(name: str, badges: Mapping[str, str]) -> int:
    return len(f"{name} {badges[name]}".strip()) + 2
