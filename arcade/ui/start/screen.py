"""The start screen: a row of tabs, and under it one tab's list, a picture and a card."""

from collections.abc import Mapping
from typing import Literal

from arcade.core.clock import local_day
from arcade.core.events import Key, MouseEvent
from arcade.draw.look import ACCENT, BOLD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.poster import paint_poster
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_columns, split_rows
from arcade.draw.text import fit
from arcade.ui.screen import Screen, clicked
from arcade.ui.session import Action, Session, StartExtras
from arcade.ui.start.card import ModeCardScores, paint_card, paint_todays_card
from arcade.ui.start.items import TODAY
from arcade.ui.start.layout import StartLayout, lay_out_start, start_width
from arcade.ui.start.logo import paint_logo
from arcade.ui.today.calendar import NARROWEST_CALENDAR, paint_calendar
from arcade.ui.today.day import Today, ms_until_tomorrow
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred
from arcade.ui.widgets.menu import MenuAction, MenuItem

MenuAnswer = Literal["changed", "open", "help", "quit", "outdated"] | Action

_OTHER_ARROWS = {"w": "up", "k": "up", "s": "down", "j": "down"}
_OTHER_ARROWS |= {"a": "left", "h": "left", "d": "right", "l": "right"}
_SIDEWAYS = {"left": -1, "right": 1}
_MINUTE_MS = 60_000
_WIDEST_TAB_GAP = 4
_NARROWEST_TODAYS_CARD = 30


class StartScreen(Screen[MenuAnswer]):
    """The screen answers "changed" when `leaderboard` and `today` must be read again.

    It answers "outdated" at midnight, when the items must be made again.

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
        layout = self.paint_tabs(region)
        self.buttons = draw_bar(region, layout.bar_row, self._hints())
        self._paint_body(region, layout)
        self.extras.place_the_box(region, layout.lobby if layout.lobby.height else None)

    def paint_tabs(self, region: Region) -> StartLayout:
        """Paint the tabs and all that is above them."""
        welcome, badges = self._welcome(region), self._badges()
        rows_of_tabs = len(_tab_rows(badges, start_width(region)))
        layout = lay_out_start(region, len(welcome), rows_of_tabs, self.extras.has_a_box)
        if layout.logo.height:
            paint_logo(region, layout.logo.y, layout.logo.height)
        for y, line in enumerate(welcome, layout.welcome_row):
            draw_centred(region, region.area, y, line)
        self._tab_places = _paint_tabs(region, layout.tabs, badges, self.item.section)
        return layout

    def update(self, region: Region, now: int) -> None:
        self.extras.draw_the_box()
        self._plan_to_wake(now)

    def due(self) -> int:
        return self._next_wake

    def advance(self, now: int) -> MenuAnswer | None:
        if now >= self._next_wake:
            self.stale = True
            self._plan_to_wake(now)
        return None if self._day == local_day() else "outdated"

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
        for offered in self._actions:
            if name == offered.key and not self.item.is_shut:
                return offered.run
        if self._selector is not None:
            return self._press_among_the_options(self._selector, name)
        if name in ("tab", "o") and self.item.selectors:
            self._selector = 0
        return "quit" if name == "esc" else self._move(name)

    def point(self, mouse: MouseEvent, now: int) -> MenuAnswer | None:
        self.stale = True
        if answer := self.point_at_a_tab(mouse):
            return answer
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

    def point_at_a_tab(self, mouse: MouseEvent) -> MenuAnswer | None:
        section = clicked(mouse, self._tab_places)
        return self._choose(self._last_in[section]) if section else None

    def back(self) -> MenuAnswer:
        return "quit"

    @property
    def _shows_today(self) -> bool:
        return self.item.section == TODAY

    @property
    def _actions(self) -> list[MenuAction]:
        has_a_best = self.leaderboard.own_best is not None
        return [one for one in self.item.actions if has_a_best or not one.needs_a_best_game]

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
        rows, picture, card = layout.columns(has_a_list=len(self._rows) > 1 or bool(item.actions))
        if rows.width:
            rows, actions = self._split_off_the_actions(rows)
            self._paint_list(region, rows)
            self._paint_actions(region, actions)
        if self.today and self._shows_today:
            self._paint_today(
                region, card._replace(x=rows.right, width=card.right - rows.right), self.today
            )
            return
        if layout.scale is not None and self.leaderboard.progress:
            self.leaderboard.progress.paint_picture(region, picture)
        elif layout.scale is not None and item.poster:
            paint_poster(region, picture, item.poster)
        self._selector_places = paint_card(
            region, card, item, self.leaderboard, self._selector, item.notes(card)
        )

    def _paint_today(self, region: Region, area: Rect, today: Today) -> None:
        has_calendar = area.width >= NARROWEST_CALENDAR + _NARROWEST_TODAYS_CARD + 3
        if has_calendar:
            calendar_width = Share(least=NARROWEST_CALENDAR, most=2 * NARROWEST_CALENDAR)
            card_width = Share(least=_NARROWEST_TODAYS_CARD)
            gap = 1 if area.width < 3 * NARROWEST_CALENDAR else 3
            _, calendar, area = split_columns(area, 0, calendar_width, card_width, gap=gap)
            paint_calendar(region, calendar, today)
        paint_todays_card(region, area, today, self.leaderboard, has_calendar)

    def _split_off_the_actions(self, area: Rect) -> list[Rect]:
        """The actions stand under the list, which scrolls if it must."""
        count = len(self._actions)
        gap = int(area.height > len(self._rows) + count)
        return split_rows(area, Share(most=len(self._rows)), count, gap=gap)

    def _paint_actions(self, region: Region, area: Rect) -> None:
        for y, (key, words, *_) in enumerate(self._actions, area.y):
            line = [(key.upper(), BOLD), (fit(f" {words}", area.width - 1), MUTED)]
            region.move(area.x, y).styled(line)
            self.buttons = {**self.buttons, area._replace(y=y, height=1): key}

    def _paint_list(self, region: Region, area: Rect) -> None:
        area = area._replace(width=area.width - 1)  # The last column is for the scroll marks.
        for number, y in self._list.rows_in(region, area):
            item = self._rows[number]
            is_chosen = item is self.item
            region.move(area.x, y).colour(CHOSEN if is_chosen and self._selector is None else PLAIN)
            region.text(fit(f"{'>' if is_chosen else ' '} {item.label}", area.width))
            if item.has_unfinished:
                region.move(area.x + len(item.label) + 2, y).colour(GOOD).text("*")

    def _hints(self) -> list[Hint]:
        verb = "play" if self.item.game or self.item.mode else "open"
        enter: Hint = ([] if self.item.is_shut else ["enter"], verb)
        if self._selector is not None:
            change: Hint = (["left", "right"], "change")
            return [enter, change, (["up", "down"], "option"), (["?"], "help"), (["esc"], "back")]
        return [
            enter,
            (["tab"] if self.item.selectors else [], "change options"),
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
            if is_chosen:
                region.point_out(x, y)
            places[place] = name
            x = place.right + gap
    return places


def _tab_width(name: str, badges: Mapping[str, str]) -> int:
    return len(f"{name} {badges[name]}".strip()) + 2
