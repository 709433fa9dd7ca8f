"""`arcade scores`."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache

from arcade import games
from arcade.cli.context import local_viewer, settings_in_force
from arcade.cli.flags import FlagParser, add_shared
from arcade.cli.output import ProgressLine, json_list, tell
from arcade.core.errors import ArcadeError, UsageError
from arcade.core.progress import Report, unreported
from arcade.core.safe_text import printable
from arcade.kit.matches.scoring import BY_PLACE
from arcade.kit.setup import SHARES, Seat
from arcade.scores import folder
from arcade.scores.daily.seal import DealViewer
from arcade.scores.database import StoreError
from arcade.scores.entries import ScoreEntry, match_of
from arcade.scores.importing.importer import ScoreImporter
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.settings.store import settings_store
from arcade.ui.scores.listing import (
    FULL_WIDTH,
    LADDER_ROW,
    game_heading,
    game_row,
    ladder_lines,
    ladder_row,
)

_NO_SCORES = (
    "No scores yet. Finish a game of `arcade tetris` or `arcade snake` to set one.\n"
    "If you have played from a clone, run `arcade scores --import ./scores` in that clone."
)
_NONE_OF_THOSE = "No scores yet in that game or mode. `arcade scores` lists the others."
_LISTED_ROWS = 10
_TABLES_A_TRANSACTION = 8  # Few, because a game that ends meanwhile has to wait.


def add_flags(parser: FlagParser) -> str:
    parser.add_argument("game", nargs="?", metavar="GAME", help="print only this game's scores")
    parser.add_argument("--mode", help="print only this mode's scores")
    parser.add_argument("--json", action="store_true", help="print every finished game, as JSON")
    parser.add_argument(
        "--import",
        dest="source",
        metavar="PATH",
        help="add the scores from a replay file, from another score folder, or from the record"
        " file of the original C Tetris",
    )
    add_shared(parser, "scores", "name")
    return "arcade scores tetris --mode sprint"


def run(args: Namespace) -> None:
    _check_names(args.game, args.mode)  # a mistake is refused before anything is stored
    where = folder.locate(args.scores)
    journals = JournalFolder(where)
    with ProgressLine() as progress:
        scores = ScoreStore(where, report=progress.of("waiting for the scores"))
        try:
            journals.store_finished(scores, progress.of("storing a finished game"))
        except StoreError as error:  # a file that cannot be written can still be listed
            journals.notes.append(f"a finished game is waiting to be stored: {error}")
        if args.source is not None:
            name = settings_in_force(args, settings_store().load()).name
            importer = ScoreImporter(scores, name, progress.of("importing"))
            importer.take(args.source)
        else:
            # On a terminal or in a pager, a line of progress would land among the rows.
            report = progress.of("listing") if os.path.isfile(sys.stdout.fileno()) else unreported
            sys.stdout.writelines(listing(scores, args, local_viewer(args), report, _NO_SCORES))
    for note in journals.notes:
        tell(note)
    if args.source is not None:
        _print_outcome(importer, args.source)


def listing(
    scores: ScoreStore, args: Namespace, viewer: DealViewer, report: Report, if_none: str
) -> Iterator[str]:
    _check_names(args.game, args.mode)
    if args.json:
        seal_on = cache(viewer.seal_on)
        yield from json_list(
            _as_json(_without_a_sealed_puzzle(entry, seal_on), seats)
            for entry, seats in scores.entries_with_seats(report, args.game, args.mode)
        )
        return
    titles = scores.titles()
    tables = [
        one for one in titles if args.game in (None, one.game) and args.mode in (None, one.mode)
    ]
    for first in range(0, len(tables), _TABLES_A_TRANSACTION):
        part = tables[first : first + _TABLES_A_TRANSACTION]
        with scores.in_one_transaction() as reader:
            texts = [_as_text(reader, table, str(titles[table])) for table in part]
        yield "\n" * bool(first) + "\n\n".join(texts) + "\n"
    if not tables:
        yield f"{_NONE_OF_THOSE if titles else if_none}\n"


def _check_names(game: str | None, mode: str | None) -> None:
    if game or mode:
        definitions = [games.find(game)] if game else games.every()
        modes = dict.fromkeys(each.name for definition in definitions for each in definition.modes)
        if mode and mode not in modes:
            raise UsageError(f"there is no mode {mode!r}; choose from {', '.join(modes)}")


def _as_text(scores: ScoreStore, table: ScoreTableId, title: str) -> str:
    leaders = scores.leaders(table)[:_LISTED_ROWS]
    if leaders and leaders[0].matches:
        lines = [printable(title), LADDER_ROW.heading(FULL_WIDTH)]
        for place, leader in enumerate(leaders, 1):
            lines.append(ladder_row(table, place, leader))
            lines += [f"    {line}" for line in ladder_lines(leader, 76)]
        return "\n".join(lines)
    ids = [leader.id for leader in leaders]
    why_no_order = (
        "not ranked"
        if table.ranking.has_places
        else "newest matches first; `league` ranks the players"
    )
    title = printable(title) + ("" if ids else f" ({why_no_order})")
    entries = scores.some((ids or scores.ids_in(table))[:_LISTED_ROWS])
    rows = [game_row(place, entry) for place, entry in enumerate(entries, 1)]
    return "\n".join([title, game_heading(table), *rows])


def _without_a_sealed_puzzle(entry: ScoreEntry, seal_on: Callable[[int], object]) -> ScoreEntry:
    """A puzzle's options hold its position and its solution."""
    is_a_puzzle = (entry.table.game, entry.table.mode) in _puzzle_modes()
    return entry._replace(options={}) if is_a_puzzle and seal_on(entry.seed or 0) else entry


def _as_json(entry: ScoreEntry, room_seats: tuple[Seat, ...]) -> dict[str, object]:
    table = entry.table
    fields = {
        name: value for name, value in entry._asdict().items() if name not in ("table", "uid")
    }
    known = {"id": entry.id, "game": table.game, "mode": table.mode, "table": table.name}
    if (table.game, table.mode) in _match_modes():  # An old duel did not store its place.
        fields["place"] = entry.figures.get("place", 1 if entry.outcome == "won" else 2)
        fields["match"] = match_of(entry.uid)
        fields["handicaps"] = [SHARES[0]] * entry.figures.get("seats", 2)
        if table.ranking is BY_PLACE:
            fields["handicaps"] = [seat.share for seat in room_seats] or None
    return known | fields | {"replay": entry.seed is not None}


@cache
def _match_modes() -> set[tuple[str, str]]:
    return {(one.name, one.match_mode.name) for one in games.every() if one.match_mode}


@cache
def _puzzle_modes() -> set[tuple[str, str]]:
    modes = [(one.name, mode) for one in games.every() for mode in one.modes]
    return {(game, mode.name) for game, mode in modes if mode.puzzles}


def _print_outcome(importer: ScoreImporter, source: str) -> None:
    for entry in importer.added[:_LISTED_ROWS]:
        result = f"{entry.result} by {entry.player}"
        print(f"Added {entry.title}: {result}{', with no replay' if entry.seed is None else ''}")
    if importer.added and importer.why_unranked:
        print(f"It is kept but not ranked, because {printable(importer.why_unranked)}.")
    newcomers = {entry.player for entry in importer.added}
    for there, here in importer.names_here.items():
        if here != there and here in newcomers:
            print(f"Their {there} is {here} here")
    for refusal in importer.refused:
        print(f"Refused {printable(refusal)}")
    refused = len(importer.refused)
    print(f"{len(importer.added)} added, {importer.known} already there, {refused} refused")
    if refused:
        raise ArcadeError(f"{refused} of the games in {source} were refused")
