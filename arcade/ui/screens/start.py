"""The start screen: the menu on the left, and the chosen one's card beside it."""

from typing import Literal

from arcade.core.events import Key, MouseEvent
from arcade.draw.look import ACCENT, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit
from arcade.games.modes import DrawableGame
from arcade.rooms.person import OnlinePlayer
from arcade.ui.menu import MenuItem
from arcade.ui.screen import Screen
from arcade.ui.session import Session
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, draw_centred, paragraph
from arcade.ui.widgets.lobby_box import LobbyBox
from arcade.ui.widgets.logo import logo_height, paint_logo
from arcade.ui.widgets.mode_card import ModeCardScores, paint_card
from arcade.ui.widgets.pointing import clicked

MenuAnswer = Literal["changed", "open", "help", "quit", "match", "watch"]

_GROUP_WIDTH = 8
_LIST_WIDTH = 24
_CARD_WIDTH = 46
_GAP = 3
_LEAST_WIDTH_FOR_BOTH = 62
_LEAST_SIZE_FOR_A_PICTURE = (116, 30)
_TALLEST_BODY = 30
_LEAST_CARD, _LEAST_LOBBY = 10, 5
_OTHER_ARROWS = {"w": "up", "k": "up", "s": "down", "j": "down"}
_OTHER_ARROWS |= {"a": "left", "h": "left", "d": "right", "l": "right"}


class StartScreen(Screen[MenuAnswer]):
    """It answers "changed" when `leaderboard` and `picture` must be found for another choice."""

    to_watch: OnlinePlayer  # with the answer "watch"

    def __init__(
        self, items: list[MenuItem], chosen: MenuItem, session: Session, width: int, height: int
    ) -> None:
        self._items, self._session = items, session
        self.leaderboard, self._tables_version = ModeCardScores(), session.lobby.tables_version
        self.picture: DrawableGame | None = None
        self._selector: int | None = None  # while the options have the keys
        self._rows: list[MenuItem | None] = list(items)  # None is a gap between groups
        self._list = ChoiceList(len(items), chosen=items.index(chosen))
        self._selector_places: dict[Rect, tuple[int, int]] = {}
        self._size = width, height
        self._lobby_box: LobbyBox | None = None

    @property
    def item(self) -> MenuItem:
        return self._rows[self._list.chosen] or self._items[0]

    @property
    def wants_a_picture(self) -> bool:
        return self._has_a_third_column and not self._session.is_hosted

    @property
    def _has_a_third_column(self) -> bool:
        least_width, least_height = _LEAST_SIZE_FOR_A_PICTURE
        return self._size[0] >= least_width and self._size[1] >= least_height

    def fit(self, width: int, height: int) -> None:
        self._size = width, height

    def paint(self, region: Region) -> None:
        body, bar_y = self._paint_frame(region)
        self._space_rows(body.height)
        self._selector_places, self._lobby_box = {}, None
        has_list = region.width >= _LEAST_WIDTH_FOR_BOTH or self._selector is None
        if region.width < _LEAST_WIDTH_FOR_BOTH:
            card = body
        else:
            card = body._replace(x=body.x + _LIST_WIDTH + _GAP)
            card = card._replace(width=min(body.right - card.x, _CARD_WIDTH))
            card = self._place_lobby(region, body, card)
        if has_list:
            self._paint_list(region, body if card is body else body._replace(width=_LIST_WIDTH))
        if card is not body or not has_list:
            tip = self._session.how_to_meet
            self._selector_places = paint_card(
                region, card, self.item, self.leaderboard, self._selector, tip
            )
        self.buttons = draw_bar(region, bar_y, self._hints())

    def update(self, region: Region, now: int) -> None:
        if self._lobby_box:
            self._lobby_box.draw()

    def after_input(self) -> MenuAnswer | None:
        if self._tables_version == self._session.lobby.tables_version:
            return None
        self._tables_version, self.stale = self._session.lobby.tables_version, True
        return "changed"

    def press(self, key: Key, now: int) -> MenuAnswer | None:
        self.stale, name = True, _OTHER_ARROWS.get(key.name, key.name)
        if name in ("enter", "space"):
            return "open"
        if name == "?":
            return "help"
        if name == "q":
            return "quit"
        if name == "m" and self._session.is_hosted:
            return "match"
        if self._selector is not None:
            return self._press_among_the_options(self._selector, name)
        if name in ("right", "tab") and self.item.selectors:
            self._selector = 0
        if name == "esc":
            return "quit"
        return "changed" if self._list.move(name) else None

    def point(self, mouse: MouseEvent, now: int) -> MenuAnswer | None:
        self.stale = True
        if place := clicked(mouse, self._selector_places):
            self._selector, step = place
            self.item.selectors[self._selector].turn(step)
            return "changed"
        if self._lobby_box and (person := clicked(mouse, self._lobby_box.places)):
            self.to_watch = person
            return "watch"
        has_list = self._size[0] >= _LEAST_WIDTH_FOR_BOTH or self._selector is None
        if has_list and self._list.row_at(mouse) == self._list.chosen:
            return "open"
        if not (has_list and self._list.point(mouse)):
            return super().point(mouse, now)
        self._selector = None
        return "changed"

    def back(self) -> MenuAnswer:
        return "quit"

    def _press_among_the_options(self, number: int, name: str) -> MenuAnswer | None:
        """Up from the first, or Down from the last, leads back to the list."""
        if name in ("left", "right"):
            self.item.selectors[number].turn(1 if name == "right" else -1)
            return "changed"
        number += {"up": -1, "down": 1}.get(name, 0)
        stays = name not in ("esc", "tab") and 0 <= number < len(self.item.selectors)
        self._selector = number if stays else None
        return None

    def _place_lobby(self, region: Region, body: Rect, card: Rect) -> Rect:
        """Beside the card or under it. Return what is left for the card."""
        if self._session.is_hosted and self._has_a_third_column:
            left = card.right + _GAP
            self._lobby_box = LobbyBox(
                region, body._replace(x=left, width=body.right - left), self._session
            )
        elif self._session.is_hosted and card.height >= _LEAST_CARD + _LEAST_LOBBY:
            card = card._replace(height=max(_LEAST_CARD, card.height // 2 + 1))
            below = card._replace(y=card.bottom, height=body.bottom - card.bottom)
            self._lobby_box = LobbyBox(region, below, self._session)
        return card

    def _paint_frame(self, region: Region) -> tuple[Rect, int]:
        """Paint the logo and the welcome. Return the room under them, and the key bar's row."""
        least_body, welcome = 16 if self._session.is_hosted else 15, self._welcome(region)
        logo = logo_height(region, region.height - least_body - max(6, 5 + len(welcome)))
        air = 2 if region.height >= 40 else 1
        above = (logo + 2 * air if logo else 0) + len(welcome)
        below = air + 1 if region.height > least_body + 2 else 1
        tallest = _TALLEST_BODY if self._has_a_third_column else 24
        body_height = min(region.height - above - below, tallest)
        widest = _LIST_WIDTH + _GAP + _CARD_WIDTH
        if self._has_a_third_column:
            widest = 130 if self._session.is_hosted else 158
        whole = region.area.centre(min(region.width - 2, widest), above + body_height + below)
        if logo:
            paint_logo(region, whole.y + air, logo)
        welcome_y = whole.y + (logo + 2 * air - 1 if logo else 0)
        for y, line in enumerate(welcome, welcome_y):
            draw_centred(region, region.area, y, line)
        return whole._replace(y=whole.y + above, height=body_height), whole.bottom - 1

    def _welcome(self, region: Region) -> list[StyledLine]:
        lines: list[StyledLine] = []
        for text in self._session.welcome:
            lines += paragraph(text, min(region.width - 2, 100), PLAIN if lines else MUTED)
        most = region.height // 4
        return lines if len(lines) <= most else [*lines[: most - 1], [("? shows the rest", MUTED)]]

    def _space_rows(self, height: int) -> None:
        """With a gap between groups, if there is room for all of them."""
        chosen, spaced = self.item, list[MenuItem | None]()
        for before, item in zip([self._items[0], *self._items], self._items, strict=False):
            spaced += [item] if item.group == before.group else [None, item]
        rows = spaced if len(spaced) <= height else list[MenuItem | None](self._items)
        if rows != self._rows:
            gaps = {number for number, row in enumerate(rows) if row is None}
            self._rows, self._list = rows, ChoiceList(len(rows), gaps, rows.index(chosen))

    def _paint_list(self, region: Region, area: Rect) -> None:
        if len(self._rows) < area.height:  # level with the card's first line
            area = area._replace(y=area.y + 1, height=area.height - 1)
        group = ""
        for number, y in self._list.rows_in(region, area._replace(width=area.width - 1)):
            if item := self._rows[number]:
                is_chosen = item is self.item
                region.move(area.x, y).colour(ACCENT)
                region.text(fit("" if item.group == group else item.group, _GROUP_WIDTH))
                region.colour(CHOSEN if is_chosen and self._selector is None else PLAIN)
                region.text(fit(f"{'>' if is_chosen else ' '} {item.name}", 14))
                region.colour(GOOD).text("*" if item.has_unfinished else " ")
                if is_chosen and area.width > _LIST_WIDTH:
                    region.colour(MUTED).text(
                        f" {self.leaderboard.best}"[: area.width - _LIST_WIDTH + 1]
                    )
                group = item.group

    def _hints(self) -> list[Hint]:
        verb = "play" if self.item.game or self.item.mode else "open"
        enter: Hint = ([] if self.item.is_shut else ["enter"], verb)
        if self._selector is not None:
            change: Hint = (["left", "right"], "change")
            return [enter, change, (["up", "down"], "option"), (["?"], "help"), (["esc"], "back")]
        options: list[Hint] = [(["right"], "options")] if self.item.selectors else []
        match: Hint = (["m"] if self._session.is_hosted else [], "find a match")
        return [
            enter,
            match,
            *options,
            (["up", "down"], "choose"),
            (["?"], "help"),
            (["q"], "quit"),
        ]
