"""A player's best time in each of a mode's stages. It is derived from their ranked games."""

from contextlib import suppress
from functools import lru_cache

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.core.game import Figures
from arcade.core.setup import GameSetup
from arcade.games.stages import CLEARED, stage_times_in
from arcade.replay.log import parse
from arcade.replay.recorder import verify
from arcade.store.scores import ScoreStore


def best_stage_times(scores: ScoreStore, setup: GameSetup) -> Figures:
    """By each stage's figure, for those of this game's stages that its player has cleared."""
    mode = games.mode_of(setup)
    stages, bests = mode.stages(setup.options), Figures()
    if not stages:
        return bests
    for entry in scores.ranked_games_with(CLEARED, setup):
        with suppress(ArcadeError):  # a damaged game must not hide the others
            if mode.stages(mode.checked(entry.options)) != stages:
                continue
            # Earlier releases stored no times, but their logs give them.
            times = stage_times_in(entry.figures) or _replayed(scores.folder, entry.id, entry.uid)
            for figure, ms in times.items():
                bests[figure] = min(ms, bests.get(figure, ms))
    return bests


@lru_cache(maxsize=10_000)
def _replayed(folder: str, game_id: int, uid: str) -> Figures:
    """The uid is only for the cache, as a restored backup may give the id to another game."""
    return stage_times_in(verify(parse(ScoreStore(folder).log(game_id))).figures)
