"""The start screen's card about the chosen row: how it plays, its options, and its best scores."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.draw.look import ACCENT, BAD, BOLD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_columns
from arcade.draw.table import ColumnFormat, RowFormat
from arcade.draw.text import as_a_sentence, counted, in_minutes
from arcade.scores.standing import RankingRow, is_above_the_record
from arcade.scores.table_id import ScoreTableId
from arcade.ui.scores.listing import PLACE_AND_PLAYER, tally_at
from arcade.ui.start.stages import StageProgress
from arcade.ui.today.calendar import last_days_line
from arcade.ui.today.day import Today, ms_until_tomorrow
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.lines import StyledLine, paint_lines, paragraph
from arcade.ui.widgets.menu import MenuItem, OptionSpinner

_CAPTION_WIDTH = 15
_VALUE_WIDTH = 9
_WIDEST_SELECTOR = _CAPTION_WIDTH + _VALUE_WIDTH + 4
_TITLE_WIDTH = 15
_DAYS_IN_A_ROW = 14
_HOW_TODAY_WORKS = "Everybody gets the same games. Only your first attempt is ranked."
_MOST_LEADERS = 10
_ROWS_OF_LEADERS = 2  # A long list of options scrolls, to leave rows for the leader and the player.
_OPTIONS_BEFORE_LEADERS = 6
_WIDEST_LEADER = 40
_LEADER_ROW = RowFormat(*PLACE_AND_PLAYER, ColumnFormat("Best", 11, ">"))


class ModeCardScores(NamedTuple):
    """The top of the score table for the mode and options that are chosen."""

    table: ScoreTableId | None = None
    leaders: list[RankingRow] = []
    player: str = ""
    bot_level: int = 0  # the chosen level, if the table is a ladder
    trouble: str = ""
    own_best: int | None = None  # It can be a daily game's, and so be missing from the table.
    progress: StageProgress | None = None

    @property
    def best(self) -> str:
        if not self.table or self.trouble:
            return ""
        ranking = self.table.ranking
        record = self.leaders[0].merit if self.leaders else None
        label = "Best bot beaten:" if ranking.counts_matches else "Best"
        if is_above_the_record(self.own_best, record):
            return f"{label} {ranking.show(self.own_best)}, in a daily game"
        return "" if record is None else f"{label} {ranking.show(record)}"


def paint_card(
    region: Region,
    area: Rect,
    item: MenuItem,
    board: ModeCardScores,
    selector_number: int | None,
    notes: list[StyledLine],
) -> dict[Rect, tuple[int, int]]:
    """Return the places to click, each with a selector's number and a step of -1, 0 or 1."""
    lines = _introduction(item, selector_number, area)
    if item.mode and not (notes or board.progress) and (area.height >= 20 or not item.selectors):
        lines += [*paragraph(item.mode.help, area.width, MUTED), []]
    room = area.height - len(lines) - 1  # One row is kept for the best score.
    has_a_tally = bool(board.table and board.table.ranking.counts_matches)
    for_leaders = _ROWS_OF_LEADERS + has_a_tally
    shown = min(len(item.selectors), room, max(room - for_leaders, _OPTIONS_BEFORE_LEADERS))
    selectors = area._replace(y=area.y + len(lines), height=shown)
    lines += [[]] * shown
    for note in item.selector_notes:
        note_lines = paragraph(note, area.width, MUTED)
        lines += note_lines if len(lines) + len(note_lines) < area.height else []
    lines += [[]] if item.selectors and area.height > len(lines) + for_leaders else []
    if board.progress:
        lines += board.progress.lines(area.width, area.height - len(lines) - 1)
        lines += [[]] if area.height > len(lines) + for_leaders else []
    lines += _scores(board, area.width, area.height - len(lines) - len(notes))
    lines += notes
    paint_lines(region, area, lines)
    return _paint_selectors(region, selectors, item.selectors, selector_number) if shown else {}


def paint_todays_card(
    region: Region, area: Rect, today: Today, board: ModeCardScores, has_calendar: bool
) -> None:
    space, day = area.width, today.day
    lines: list[StyledLine] = [[(f"{day:%A} {day.day} {day:%B}", ACCENT)]]
    for result in today.results:
        name, words = result.title.name, (result.words, GOOD if result.result else MUTED)
        gap = space - len(name) - len(result.words)
        title = (name + " " * min(max(gap, 0), _TITLE_WIDTH - len(name)), PLAIN)
        lines += [[title, words]] if gap > 0 else [[title], [words]]
        lines += [[(f"  twist: {twist}", MUTED)] for twist in result.title.options]
    streak = [("Streak ", MUTED), (counted(today.streak, "day"), BOLD)]
    if today.longest_streak > today.streak:
        streak.append((f", best {today.longest_streak}", MUTED))
    lines += [[], streak] if area.height >= 12 else [streak]
    if not has_calendar:
        lines.append(last_days_line(today, min(space // 3, _DAYS_IN_A_ROW), region.look))
    lines.append([("New games in ", MUTED), (in_minutes(ms_until_tomorrow()), PLAIN)])
    how_it_works = paragraph(_HOW_TODAY_WORKS, space, MUTED)
    if len(lines) + len(how_it_works) <= area.height:
        lines += [*how_it_works, []]
    if board.trouble or len(board.leaders) > 1:
        lines += _scores(board, space, area.height - len(lines) + 1)[0 if board.trouble else 1 :]
    paint_lines(region, area, lines)


def _paint_selectors(
    region: Region, area: Rect, selectors: Sequence[OptionSpinner], chosen: int | None
) -> dict[Rect, tuple[int, int]]:
    places: dict[Rect, tuple[int, int]] = {}
    area = area._replace(width=min(area.width - 1, _WIDEST_SELECTOR))
    rows = ChoiceList(len(selectors), chosen=chosen or 0)
    for number, y in rows.rows_in(region, area, has_the_cursor=chosen is not None):
        selector, is_chosen = selectors[number], number == chosen
        value = selector.text.center(min(area.width - _CAPTION_WIDTH - 4, _VALUE_WIDTH))
        # The place to click for each arrow includes the blank column on each side of the arrow.
        row = Rect(area.x, y, area.width + 1, 1)
        caption, less, more = split_columns(row, Share(), 3, len(value) + 3)
        region.move(caption.x, y).colour(BOLD if is_chosen else PLAIN).text(selector.caption)
        region.move(less.x + 1, y).colour(MUTED).symbols("◄ ")
        region.colour(CHOSEN if is_chosen else BOLD).text(value).colour(MUTED).symbols(" ►")
        places |= {caption: (number, 0), less: (number, -1), more: (number, 1)}
    return places


def _introduction(item: MenuItem, selector_number: int | None, area: Rect) -> list[StyledLine]:
    """The card's first lines. Their height is fixed, so the options below do not jump."""
    blurb = paragraph(as_a_sentence(item.blurb), area.width)
    if selector_number is not None:
        lines = paragraph(item.selectors[selector_number].help, area.width, MUTED)
    elif item.has_unfinished:
        where = ". Enter resumes it" if item.resumes else " in the Scores tab"
        lines = paragraph(f"You have an unfinished game{where}.", area.width, GOOD)
    else:
        lines = blurb
    helps = [paragraph(selector.help, area.width) for selector in item.selectors]
    rows = max(2, len(blurb), min(max(map(len, helps), default=0), area.height // 4))
    return [[(item.title, ACCENT)], *[*lines, *[[]] * rows][:rows]]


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
    if own and own.matches:
        lines.append([(tally_at(own, board.bot_level), PLAIN)])
    placed = [leader for leader in board.leaders if leader.merit is not None]
    if not placed:
        return lines if board.best else [[("No record yet.", MUTED)], *lines[1:]]
    if rows <= len(lines):
        return lines
    shown = placed[: min(max(rows - len(lines), 1), _MOST_LEADERS)]
    if own in placed and own not in shown:
        shown[-1] = own
    for leader in shown:
        place, style = str(placed.index(leader) + 1), GOOD if leader is own else PLAIN
        cells = [(place, MUTED), (leader.player, style), (table.ranking.show(leader.merit), style)]
        lines.append(_LEADER_ROW.line(cells, min(space, _WIDEST_LEADER)))
    return lines
