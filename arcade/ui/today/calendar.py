"""A player's last weeks of daily games, as a calendar or as one row."""

from datetime import date

from arcade.draw.look import ACCENT, BOLD, GOOD, MUTED, Appearance, StyledText
from arcade.draw.region import Rect, Region, Tile
from arcade.ui.today.day import Today
from arcade.ui.widgets.lines import StyledLine

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_MOST_WEEKS = 8
_LEGEND_ROWS = 2
NARROWEST_CALENDAR = 3 * len(_WEEKDAYS)


def paint_calendar(region: Region, area: Rect, today: Today) -> None:
    """The weekdays, a row for each week, and a legend."""
    step = area.width // len(_WEEKDAYS)
    rows_a_week = 1 + step // 5
    weeks = min((area.height - 1 - _LEGEND_ROWS) // rows_a_week, _MOST_WEEKS)
    for column, name in enumerate(_WEEKDAYS):
        region.move(area.x + column * step, area.y).colour(MUTED).text(
            _in_a_column(f"{name} ", step)
        )
    for number, day in enumerate(today.last_days(7 * (weeks - 1) + today.day.isoweekday())):
        week, column = divmod(number, len(_WEEKDAYS))
        text, style = _day(today, day, region.look)
        text = _in_a_column(text, step)
        tile = Tile((text, *[" " * len(text)] * (rows_a_week - 2)), style)
        region.stamp(area.x + column * step, area.y + 1 + week * rows_a_week, tile)
    legend = [_marked("", 1, 2, region.look), (" some  ", MUTED)]
    legend += [_marked("", 2, 2, region.look), (" all played", MUTED)]
    region.move(area.x, area.y + 2 + weeks * rows_a_week).styled(legend)


def last_days_line(today: Today, count: int, region: Region) -> StyledLine:
    """A mark for each day, ending with today's."""
    return [
        (region.in_its_look("■"), GOOD) if day in today.played else (region.in_its_look("·"), MUTED)
        for day in today.last_days(count)
    ]


def _in_a_column(text: str, step: int) -> str:
    """Wide columns have a gap between them."""
    return text if step <= len(text) + 1 else f" {text}".center(step - 1)


def _day(today: Today, day: date, look: Appearance) -> StyledText:
    if played := today.played.get(day, 0):
        return _marked(f"{day.day:2}", played, len(today.results), look)
    return f"{day.day:2} ", ACCENT if day == today.day else MUTED


def _marked(text: str, played: int, offered: int, look: Appearance) -> StyledText:
    """Mark a day by colour. Without colour, "*" means all games were played, and "+" some."""
    has_all = played >= offered
    if look.coloured and not look.ascii:
        return f"{text:2} ", look.painted("green" if has_all else "yellow")
    return text + ("*" if has_all else "+"), GOOD if has_all else BOLD
