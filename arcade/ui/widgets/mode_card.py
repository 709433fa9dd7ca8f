"""The start screen's box about the chosen row: how it plays, its options, and its best scores."""

from typing import NamedTuple

from arcade.draw.look import BAD, BOLD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, wrap
from arcade.store.records import ScoreTable
from arcade.store.scores import Best, Tally
from arcade.ui.menu import MenuItem
from arcade.ui.widgets.lines import StyledLine, paragraph

_CAPTION_WIDTH = 15
_VALUE_WIDTH = 9


class Leaderboard(NamedTuple):
    """Of the table that the chosen options lead to."""

    table: ScoreTable | None = None
    bests: list[Best] = []
    player: str = ""
    trouble: str = ""
    tallies: list[Tally] = []  # in place of the bests, for a table of wins

    @property
    def best(self) -> str:
        if not self.table or self.trouble or self.table.is_of_wins:
            return ""
        return f"Best {self.table.show(self.bests[0].merit if self.bests else None)}"


def paint_card(
    region: Region,
    box: Rect,
    item: MenuItem,
    leaders: Leaderboard,
    selector_number: int | None,
    tip: list[str],
) -> dict[Rect, tuple[int, int]]:
    """Return the places to click, each with a dial's number and the step that it turns by.

    The `tip` shows at the foot, if there is room to spare.
    """
    region.box(box, item.title)
    area = Rect(box.x + 2, box.y + 1, box.width - 4, box.height - 2)
    lines = _introduction(item, selector_number, area)
    selectors_y = area.y + len(lines)
    lines += [[]] * len(item.selectors)
    lines += [[]] if item.selectors and area.height > len(lines) + 1 else []
    lines += _scores(leaders, area.width, area.height - len(lines))
    steps = [line for step in tip for line in _step(step, area.width)]
    if item.name == "friends":
        lines = [*lines[:-1], *steps] if not lines[-1] else lines + steps
    elif steps and area.height > len(lines + steps):
        lines += [[]] * (area.height - len(lines + steps)) + steps
    for y, line in enumerate(lines[: area.height], area.y):
        region.move(area.x, y)
        for text, style in line:
            region.colour(style).text(text)
    places = {}
    less, more = ("<", ">") if region.look.ascii else ("◄", "►")
    for number, selector in enumerate(item.selectors):
        y, is_chosen = selectors_y + number, number == selector_number
        region.move(area.x, y).colour(BOLD if is_chosen else PLAIN)
        region.text(fit(selector.caption, _CAPTION_WIDTH)).colour(MUTED).text(f"{less} ")
        region.colour(CHOSEN if is_chosen else BOLD).text(selector.text.center(_VALUE_WIDTH))
        region.colour(MUTED).text(f" {more}")
        places[Rect(area.x, y, _CAPTION_WIDTH - 1, 1)] = number, 0
        places[Rect(area.x + _CAPTION_WIDTH - 1, y, 3, 1)] = number, -1
        places[Rect(area.x + _CAPTION_WIDTH + 2, y, _VALUE_WIDTH + 3, 1)] = number, 1
    return places


def _introduction(item: MenuItem, selector_number: int | None, area: Rect) -> list[StyledLine]:
    """It keeps its height while the options are gone through, so that they do not jump."""
    blurb = item.blurb[0].upper() + item.blurb[1:] + "."
    if selector_number is None:
        lines = paragraph(blurb, area.width)
        if item.has_unfinished:
            where = "to finish here" if item.resumes else "under unfinished"
            lines += paragraph(f"You have a game {where}.", area.width, GOOD)
    else:
        lines = paragraph(item.selectors[selector_number].help, area.width, MUTED)
    lines = [*lines, [], []][: max(len(lines), 2)]
    has_space = area.height >= 20 or not item.selectors
    if item.mode and has_space and area.height >= 10:
        lines += [*paragraph(item.mode.help, area.width, MUTED), []]
    return lines if area.height < 14 else [[], *lines]


def _step(text: str, space: int) -> list[StyledLine]:
    return paragraph(text, space, PLAIN if text.startswith(" ") else MUTED)


def _tallies(leaders: Leaderboard, space: int, rows: int) -> list[StyledLine]:
    lines: list[StyledLine] = []
    for place, tally in enumerate(leaders.tallies[: min(rows, 10)], 1):
        style = GOOD if tally.player == leaders.player else PLAIN
        counts = f"{tally.wins:>4} won {tally.losses:>4} lost"
        lines.append([(f"{place:>2}  ", MUTED), (fit(tally.player, space - 22) + counts, style)])
    return lines or [[("No two people have played yet.", MUTED)]]


def _scores(leaders: Leaderboard, space: int, rows: int) -> list[StyledLine]:
    table, bests = leaders.table, leaders.bests
    if leaders.trouble:
        wrapped = wrap(leaders.trouble, space)
        if len(wrapped) > rows:
            cause, _, _advice = leaders.trouble.partition("; ")
            wrapped = wrap(cause, space)
        return [[(line, BAD)] for line in wrapped[:rows]]
    if table is None:
        return []
    if table.is_of_wins:
        return [[], *_tallies(leaders, space, rows - 1)]
    if not bests:
        return [[(leaders.best, BOLD)], [("Nobody has a place here yet.", MUTED)]]
    shown = list(range(min(len(bests), max(rows - 1, 1), 10)))
    own = next((n for n, best in enumerate(bests) if best.player == leaders.player), 0)
    if own not in shown:
        shown[-1] = own
    lines: list[StyledLine] = [[(leaders.best, BOLD)]]
    for number in shown:
        best = bests[number]
        place, merit = f"{number + 1:>2}  ", table.show(best.merit).rjust(11)
        name = fit(best.player, min(space, 40) - len(place) - len(merit))
        lines.append(
            [(place, MUTED), (name + merit, GOOD if best.player == leaders.player else PLAIN)]
        )
    return lines
