"""Where journals are kept and what they are called. No other module builds or parses these names.

    STEM.PID-RANDOM.log    an unfinished game, and the process that last played it
    STEM.done              a finished game that is not in the score file yet

STEM is CHECKSUM.GAME.MODE.ID, where the checksum is that of the player's name.
"""

import os
import zlib

from arcade.kit.setup import GameSetup
from arcade.scores import folder

PLAYING, FINISHED = ".log", ".done"


def folder_in(score_folder: str) -> str:
    return folder.of_this_account(score_folder, "unfinished")


def player_prefix(player: str) -> str:
    """The prefix is a checksum, so a name never becomes a path. Two names can share a prefix."""
    return f"{zlib.crc32(player.encode()):08x}."


def mode_prefix(player: str, setup: GameSetup) -> str:
    return f"{player_prefix(player)}{setup.game}.{setup.mode}."


def stem_for(setup: GameSetup) -> str:
    return mode_prefix(setup.player, setup) + setup.id


def playing_path(stem: str) -> str:
    """The path has a random part, as containers that share a folder may have the same pid."""
    return f"{stem}.{os.getpid()}-{os.urandom(3).hex()}{PLAYING}"


def unreadable_path(path: str) -> str:
    return f"{path}.{os.urandom(2).hex()}.unreadable"


def stem_and_process(path: str) -> tuple[str, int | None]:
    """The inverse of `playing_path`."""
    stem, _, owner = path.removesuffix(PLAYING).rpartition(".")
    process = owner.partition("-")[0]
    return stem, int(process) if process.isdecimal() else None


def game_id_in(path: str) -> str | None:
    """Return None if the file's name is not a journal's."""
    match os.path.basename(path).split("."):
        case [_checksum, _game, _mode, game_id, *_]:
            return game_id
    return None


def game_ids(score_folder: str) -> set[str]:
    """The ids of all journals, finished or not. Raises OSError if they cannot be listed."""
    journals = folder_in(score_folder)
    names = os.listdir(journals) if os.path.isdir(journals) else []
    return {game_id for name in names if (game_id := game_id_in(name))}
