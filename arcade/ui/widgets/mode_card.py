"""The start screen's box about the chosen row: how it plays, its options, and its best scores."""

from typing import NamedTuple

from arcade.draw.look import BAD, BOLD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit
from arcade.store.records import RankingRow, ScoreTableId
from arcade.ui.listing import short_row, tally_at
from arcade.ui.menu import MenuItem
from arcade.ui.widgets.lines import StyledLine, paragraph

_CAPTION_WIDTH = 15
_VALUE_WIDTH = 9
_MOST_LEADERS = 10
_NOBODY = "Nobody has a place here yet."


class ModeCardScores(NamedTuple):
    """The top of the score table for the mode and options that are chosen."""

    table: ScoreTableId | None = None
    leaders: list[RankingRow] = []
    player: str = ""
    bot_level: int = 0  # that is chosen, on a ladder
    trouble: str = ""

    @property
    def best(self) -> str:
        if not self.table or self.trouble or self.table.is_of_wins:
            return ""
        return f"Best {self.table.show(self.leaders[0].merit if self.leaders else None)}"


def paint_card(
    region: Region,
    box: Rect,
    item: MenuItem,
    board: ModeCardScores,
    selector_number: int | None,
    tip: list[str],
) -> dict[Rect, tuple[int, int]]:
    """Return the places to click, each with a selector's number and the step that it takes.

    The `tip` shows at the foot, if there is room to spare.
    """
    region.box(box, item.title)
    area = Rect(box.x + 2, box.y + 1, box.width - 4, box.height - 2)
    lines = _introduction(item, selector_number, area)
    selectors_y = area.y + len(lines)
    lines += [[]] * len(item.selectors)
    lines += [[]] if item.selectors and area.height > len(lines) + 1 else []
    lines += _scores(board, area.width, area.height - len(lines))
    steps = [line for step in tip for line in _step(step, area.width)]
    if not item.open:
        lines = [*lines[:-1], *steps] if not lines[-1] else lines + steps
    elif steps and area.height > len(lines + steps):
        lines += [[]] * (area.height - len(lines + steps)) + steps
    for y, line in enumerate(lines[: area.height], area.y):
        region.move(area.x, y).styled(line)
    places = {}
    for number, selector in enumerate(item.selectors):
        y, is_chosen = selectors_y + number, number == selector_number
        region.move(area.x, y).colour(BOLD if is_chosen else PLAIN)
        region.text(fit(selector.caption, _CAPTION_WIDTH)).colour(MUTED).symbols("◄ ")
        region.colour(CHOSEN if is_chosen else BOLD).text(selector.text.center(_VALUE_WIDTH))
        region.colour(MUTED).symbols(" ►")
        places[Rect(area.x, y, _CAPTION_WIDTH - 1, 1)] = number, 0
        places[Rect(area.x + _CAPTION_WIDTH - 1, y, 3, 1)] = number, -1
        places[Rect(area.x + _CAPTION_WIDTH + 2, y, _VALUE_WIDTH + 3, 1)] = number, 1
    return places


def _introduction(item: MenuItem, selector_number: int | None, area: Rect) -> list[StyledLine]:
    """The card's first lines. Their height is fixed, so the options below do not jump."""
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


def _scores(board: ModeCardScores, space: int, rows: int) -> list[StyledLine]:
    if board.trouble:
        lines = paragraph(board.trouble, space, BAD)
        cause, _, _advice = board.trouble.partition("; ")
        return lines if len(lines) <= rows else paragraph(cause, space, BAD)[:rows]
    table = board.table
    if table is None:
        return []
    lines = [[(board.best, BOLD)]]
    own = next((leader for leader in board.leaders if leader.player == board.player), None)
    if table.is_a_ladder and own:
        lines.append([(tally_at(own, board.bot_level), PLAIN)])
    placed = [leader for leader in board.leaders if leader.merit or not table.is_a_ladder]
    if not placed:
        nobody = "No two people have played yet." if table.is_of_wins else _NOBODY
        return [*lines, [(nobody, MUTED)]]
    shown = placed[: min(max(rows - len(lines), 1), _MOST_LEADERS)]
    if own in placed and own not in shown:
        shown[-1] = own
    for leader in shown:
        row = short_row(table, placed.index(leader) + 1, leader, space)
        place, gap, rest = row.lstrip().partition("  ")
        lines.append([(f"{place:>2}{gap}", MUTED), (rest, GOOD if leader is own else PLAIN)])
    return lines
