"""A row of tabs, with a rule under it. In a narrow window they take two rows."""

from collections.abc import Mapping

from arcade.draw.look import ACCENT, BOLD, GOOD, MUTED
from arcade.draw.region import Rect, Region

_WIDEST_GAP = 4


def tab_rows(badges: Mapping[str, str], space: int) -> list[list[str]]:
    """The tabs' names, row by row. `badges` has a few characters, or none, for each name."""
    names = list(badges)
    if sum(_width(name, badges) for name in names) <= space:
        return [names]
    half = (len(names) + 1) // 2
    return [names[:half], names[half:]]


def paint_tabs(
    region: Region, area: Rect, badges: Mapping[str, str], chosen: str
) -> dict[Rect, str]:
    """Return the places to click. The rule goes in the last row of `area`."""
    places = {}
    region.move(area.x, area.bottom - 1).colour(MUTED).symbols("─" * area.width)
    for y, names in enumerate(tab_rows(badges, area.width), area.y):
        used = sum(_width(name, badges) for name in names)
        gap = min((area.width - used) // len(names), _WIDEST_GAP)
        x = area.centre(used + gap * (len(names) - 1), 1).x
        for name in names:
            place, is_chosen = Rect(x, y, _width(name, badges), 1), name == chosen
            style = region.look.painted(ACCENT.ink) if is_chosen else BOLD
            region.move(x, y).colour(style).text(f" {name} ")
            region.colour(style if is_chosen else GOOD).text(badges[name] and f"{badges[name]} ")
            if is_chosen and y == area.bottom - 2:
                region.move(x, y + 1).colour(ACCENT).symbols("━" * place.width)
            places[place] = name
            x = place.right + gap
    return places


def _width(name: str, badges: Mapping[str, str]) -> int:
    return len(f"{name} {badges[name]}".strip()) + 2
