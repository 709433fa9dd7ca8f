"""A player's last weeks of daily games, as a calendar or as one row."""

from datetime import date, timedelta
from itertools import groupby

from arcade.draw.look import ACCENT, BOLD, GOOD, MUTED, PLAIN, Appearance, StyledText
from arcade.draw.region import Rect, Region
from arcade.ui.today.day import Today
from arcade.ui.widgets.lines import StyledLine, paint_lines

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_DAY_WIDTH = 4
_WIDEST_STEP = 6  # columns from one day to the next
_DAYS_SHOWN = 70
_ROWS_AROUND_THE_WEEKS = 3  # the weekdays, a gap and the legend
_LEAST_ROWS_FOR_GAPS = 20
NARROWEST_CALENDAR = _DAY_WIDTH * len(_WEEKDAYS)


def paint_calendar(region: Region, area: Rect, today: Today) -> None:
    """The weekdays, the latest weeks under the names of their months, and a legend."""
    look, step = region.look, min(area.width // len(_WEEKDAYS), _WIDEST_STEP)
    gap: list[StyledLine] = [[]] if area.height >= _LEAST_ROWS_FOR_GAPS else []
    lines: list[StyledLine] = []
    for name, weeks in reversed(_months_up_to(today.day)):
        room = (area.height - _ROWS_AROUND_THE_WEEKS - len(lines) - 2) // (1 + len(gap))
        if room <= 0:
            break
        rows = [_week(today, week, step, look) for week in weeks[-room:]]
        lines = [[], [(f" {name}", BOLD)], *[line for row in rows for line in (*gap, row)], *lines]
    weekdays = [(f" {name}".ljust(step), MUTED) for name in _WEEKDAYS]
    paint_lines(region, area, [weekdays, *lines[not gap :], [], _legend(today, look)])


def last_days_line(today: Today, count: int, look: Appearance) -> StyledLine:
    """A square for each day, ending with today's."""
    squares: list[StyledText] = []
    for day in today.last_days(count):
        played = today.played.get(day, 0)
        square = _marked("", played, today, look) if played else ("." if look.ascii else "·", MUTED)
        squares += [(square[0].ljust(2)[:2], square[1]), (" ", PLAIN)]
    return squares


def _months_up_to(last: date) -> list[tuple[str, list[list[date]]]]:
    """Each month's name and weeks. The last week runs to its Sunday, or to the month's end."""
    first = last - timedelta(_DAYS_SHOWN + last.weekday())
    days = [first + timedelta(count) for count in range(_DAYS_SHOWN + len(_WEEKDAYS))]
    days = [day for day in days if day <= last or day.month == last.month]
    return [
        (name, [list(week) for _, week in groupby(month, lambda day: day.isocalendar().week)])
        for name, month in groupby(days, lambda day: f"{day:%B}")
    ]


def _week(today: Today, days: list[date], step: int, look: Appearance) -> StyledLine:
    line = [(" " * step * days[0].weekday(), PLAIN)]
    for day in days:
        number = f" {day.day:2}"
        cell = number + " ", ACCENT if day == today.day else MUTED
        if played := today.played.get(day, 0):
            cell = _marked(number, played, today, look)
        line += [cell, (" " * (step - _DAY_WIDTH), PLAIN)]
    return line


def _legend(today: Today, look: Appearance) -> StyledLine:
    everything, some = (_marked("", played, today, look) for played in (len(today.results), 1))
    return [(" ", PLAIN), everything, (" played all  ", MUTED), some, (" some", MUTED)]


def _marked(text: str, played: int, today: Today, look: Appearance) -> StyledText:
    """Mark a day by colour. Without colour, "*" means all games were played, and "+" some."""
    has_all = played >= len(today.results)
    if look.coloured and not look.ascii:
        return f"{text:2} ", look.painted("green" if has_all else "yellow")
    return text + ("*" if has_all else "+"), GOOD if has_all else BOLD
