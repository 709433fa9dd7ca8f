"""Who has games in the score folder, finished or not."""

import json
import os
from contextlib import suppress

from arcade.replay.log import MAX_HEADER
from arcade.store.scores import Scores

_PATIENCE_SECONDS = 2.0


def players_in(score_folder: str) -> set[str]:
    """Raises if any of it cannot be read: part of the answer would give a name away."""
    # Journals first, because a game that ends meanwhile moves from them to the score file.
    players = _with_journals(os.path.join(score_folder, f"unfinished-{os.getuid()}"))
    return players | Scores(score_folder, _PATIENCE_SECONDS).players()


def _with_journals(folder: str) -> set[str]:
    players: set[str] = set()
    seen: set[str] = set()
    while fresh := _journals(folder) - seen:  # a takeover or an ending renames a journal
        seen |= fresh
        for name in fresh:
            # A journal with a damaged header is nobody's, as nobody can resume it.
            damaged = ValueError, KeyError, TypeError
            with suppress(FileNotFoundError, *damaged), open(f"{folder}/{name}", "rb") as file:
                players.add(str(json.loads(file.readline(MAX_HEADER))["player"]))
    return players


def _journals(folder: str) -> set[str]:
    try:
        return {name for name in os.listdir(folder) if name.endswith((".log", ".done"))}
    except FileNotFoundError:
        return set()
