"""A player's best time in each of a mode's stages, from their stored and unfinished games."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report, unreported
from arcade.kit.game import Figures
from arcade.kit.mode import stages_in
from arcade.kit.setup import GameSetup
from arcade.kit.stages import Stage, stage_times_in
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder, verify
from arcade.scores.database import StoreError
from arcade.scores.entries import ScoreEntry, why_unranked
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.store import ScoreStore

_GAMES_A_SAVE = 200  # Saving in batches keeps most of the work if the player interrupts it.


def best_stage_times(scores: ScoreStore, setup: GameSetup, report: Report = unreported) -> Figures:
    """The player's best time in each stage that they have cleared, by the stage's figure name.

    The game `setup` is left out, so that its times can be compared with these times.
    """
    stages, bests = stages_in(games.mode_of(setup), setup.options), Figures()
    for source in (_stored, _unfinished) if stages else ():
        for figures in source(scores, setup, stages, report):
            for figure, ms in stage_times_in(figures).items():
                bests[figure] = min(ms, bests.get(figure, ms))
    return bests


def _stored(
    scores: ScoreStore, setup: GameSetup, stages: list[Stage], report: Report
) -> Iterator[Figures]:
    mode, without_times = games.mode_of(setup), []
    for entry in scores.games_with_a_cleared_stage(setup):
        with suppress(ArcadeError):  # a damaged game must not hide the others
            if stages_in(mode, mode.checked(entry.options)) != stages:
                continue
            if stage_times_in(entry.figures):
                yield entry.figures
            else:
                without_times.append(entry)
    yield from _caught_up(scores, without_times, report)


def _caught_up(scores: ScoreStore, entries: list[ScoreEntry], report: Report) -> Iterator[Figures]:
    """Replay the games that earlier releases stored without stage times, and save the times."""
    for first in range(0, len(entries), _GAMES_A_SAVE):
        with_times = []
        for done, entry in enumerate(entries[first : first + _GAMES_A_SAVE], first):
            report(done / len(entries))
            with suppress(ArcadeError):
                times = _replayed(scores.folder, entry.id, entry.uid)
                with_times.append(entry._replace(figures=entry.figures | times))
        if with_times:
            with suppress(StoreError):  # a read-only file still shows its stars
                scores.save_figures(with_times)
        yield from (entry.figures for entry in with_times)


@lru_cache(maxsize=10_000)  # The cache helps when the times cannot be saved.
def _replayed(folder: str, game_id: int, uid: str) -> Figures:
    """The uid is only for the cache, as a restored backup may give the id to another game."""
    return stage_times_in(verify(parse(ScoreStore(folder).log(game_id))).figures)


def _unfinished(
    scores: ScoreStore, setup: GameSetup, stages: list[Stage], report: Report
) -> Iterator[Figures]:
    for game in JournalFolder(scores.folder).unfinished(setup.player):
        other = game.setup
        if other.id != setup.id and stages_in(games.mode_of(other), other.options) == stages:
            with suppress(OSError, ArcadeError):  # another window may have just taken it over
                recorder = Recorder(game.read(report), report=report)
                if not why_unranked(recorder.log, recorder.status()):
                    yield recorder.status().figures
