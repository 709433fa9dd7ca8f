"""Where the parts of the start screen go."""

from typing import NamedTuple

from arcade.draw.poster import poster_size
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_columns, split_rows
from arcade.ui.start.logo import logo_height

LIST_WIDTH = 16

_LEAST_CARD, _WIDEST_CARD = 26, 52
_LEAST_BODY, _USUAL_BODY = 10, 13
_LEAST_LOBBY, _USUAL_LOBBY, _TALLEST_LOBBY, _NARROWEST_LOBBY = 5, 7, 11, 60
_LARGEST_SCALE = 3
_ROOMY_HEIGHT = 34


class StartLayout(NamedTuple):
    logo: Rect
    welcome_row: int
    tabs: Rect  # including the line under them
    body: Rect
    lobby: Rect
    bar_row: int
    scale: int | None  # of the poster, if there is room for one

    def columns(self, has_a_list: bool) -> list[Rect]:
        """Split the body into the list, the picture and the card."""
        list_width = LIST_WIDTH if has_a_list else 0
        if self.scale is None:
            rows, picture, card = split_columns(self.body, list_width, int(has_a_list), Share())
            return [rows, picture._replace(width=0), card]
        gap, picture_width = 2 * max(self.scale, 1), poster_size(self.scale)[0]
        rows, _, picture, _, card = split_columns(
            self.body, list_width, gap - 1 if has_a_list else 0, picture_width, gap, Share()
        )
        return [rows, picture, card]


def start_width(region: Region) -> int:
    return region.width - (0 if region.width < 48 else 2)


def lay_out_start(region: Region, welcome_rows: int, tab_rows: int, is_hosted: bool) -> StartLayout:
    """Rows go first to the tabs and the smallest body, then to a host's lobby, then to the logo."""
    width = start_width(region)
    air = int(region.height >= _ROOMY_HEIGHT)  # a blank row between the parts
    spare = region.height - welcome_rows - (tab_rows + 1) - 1 - 4 * air
    lobby = 0
    if is_hosted and width >= _NARROWEST_LOBBY and spare >= _LEAST_BODY + _LEAST_LOBBY:
        lobby = min(max(spare // 4 + 2, _USUAL_LOBBY), spare - _LEAST_BODY, _TALLEST_LOBBY)
    logo = logo_height(region, spare - lobby - _USUAL_BODY - 2)
    if not logo and is_hosted:
        logo = logo_height(region, min(spare - lobby - _LEAST_BODY - 2, 1))
    above = logo + (0 if is_hosted and logo == 1 else min(logo, 1))
    spare -= lobby + above
    scale = _largest_scale(width, spare, smallest=0 if region.look.shaded else 1)
    picture_width, picture_height = poster_size(scale or 0)
    body_height = min(spare, max(picture_height, 2 * _USUAL_BODY))
    width = min(width, LIST_WIDTH + picture_width + _WIDEST_CARD + 8)
    height = region.height - (spare - body_height)
    whole = region.area.centre(width, height)
    top_margin = int(logo > 1 and not air and body_height > _USUAL_BODY)
    _, header, tabs, body, footer = split_rows(
        whole, top_margin, above + welcome_rows, tab_rows + 1, Share(), lobby + 1, gap=air
    )
    logo_place, _, welcome = split_rows(header, logo, Share(), welcome_rows)
    lobby_place, bar = split_rows(footer, lobby, 1)
    return StartLayout(logo_place, welcome.y, tabs, body, lobby_place, bar.y, scale)


def _largest_scale(width: int, height: int, smallest: int) -> int | None:
    for scale in range(_LARGEST_SCALE, smallest - 1, -1):
        columns, rows = poster_size(scale)
        card = _WIDEST_CARD - 8 if scale > 1 else _LEAST_CARD + 4 * scale
        if LIST_WIDTH + columns + card + 3 + 4 * max(scale - 1, 0) <= width and rows <= height:
            return scale
    return None
