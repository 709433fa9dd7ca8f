"""host/names.json: a copy of the players that the score file has.

With it, a key keeps its name while the score file is locked or damaged, and after that has been
moved away. In format 1 it was the only record of whose name is whose.
"""

import json
import os
import sqlite3
from typing import Any

from arcade.core.files import read_json, write_whole
from arcade.scores import adding, host_folder
from arcade.scores.players import records
from arcade.scores.players.records import PlayersSnapshot, RegisteredPlayer
from arcade.scores.store import ScoreStore

_FORMAT = 2


def path_in(score_folder: str) -> str:
    return os.path.join(host_folder.inside(score_folder), "names.json")


def read(score_folder: str) -> PlayersSnapshot:
    listed = read_json(path_in(score_folder), _parse, version_field="format", newest=_FORMAT)
    return listed or PlayersSnapshot()


def read_if_allowed(score_folder: str) -> PlayersSnapshot:
    """Empty if we may not read it, which loses players only in an older release's folder."""
    try:
        return read(score_folder)
    except (PermissionError, NotADirectoryError):
        return PlayersSnapshot()


def everybody_in(scores: ScoreStore) -> PlayersSnapshot:
    listed = read_if_allowed(scores.folder)
    with scores.transaction() as db:
        return combined(records.read(db), listed)


def write(score_folder: str, everybody: PlayersSnapshot) -> None:
    lines = ",\n".join(json.dumps(player._asdict()) for player in everybody.all)
    text = f'{{"format": {_FORMAT}, "players": [\n{lines}\n]}}\n'
    write_whole(path_in(score_folder), [text.encode()], mode=host_folder.MODE)


def combined(known: PlayersSnapshot, listed: PlayersSnapshot) -> PlayersSnapshot:
    """The players `known` to the score file, and any that are only `listed` in names.json."""
    missing = _missing_from(known, listed)
    former = {old: player.name for player in missing for old in player.former_names}
    return (
        PlayersSnapshot([*known.all, *missing], {**former, **known.renames}) if missing else known
    )


def restore(db: sqlite3.Connection, listed: PlayersSnapshot) -> None:
    """Add to the score file any players of names.json that it lacks."""
    if listed.by_key.keys() <= records.every_key(db):  # the usual case, and quick to check
        return
    known = records.read(db)
    for player in _missing_from(known, listed):
        records.register_together(db, player.names)
        for key, added in player.keys.items():
            records.add_key(db, player.name, key, added)
        for key in player.dropped_keys:
            records.drop_key(db, player.name, key)
        for name in player.former_names:
            if name not in known.renames:
                records.rename(db, name, player.name)
        if len(player.every_name) > 1:  # an earlier release ranked them as several people
            adding.judge_again(db, player.name)


def _missing_from(known: PlayersSnapshot, listed: PlayersSnapshot) -> list[RegisteredPlayer]:
    """The listed players with no known key, after applying the score file's renamings."""
    keys = {key for player in known.all for key in (*player.keys, *player.dropped_keys)}
    missing = []
    for player in listed.all:
        if keys.isdisjoint([*player.keys, *player.dropped_keys]):
            free = [name for name in player.every_name if name not in known.by_name]
            now = (known.name_now(name) for name in player.names if name in free)
            if names := tuple(dict.fromkeys(now)):
                former = tuple(name for name in free if name not in names)
                missing.append(player._replace(names=names, former_names=former))
    return missing


def _parse(whole: dict[str, Any]) -> PlayersSnapshot:
    if whole.get("format", 1) == 1:
        names_by_key: dict[str, list[str]] = {}
        for name, key in whole["names"].items():
            names_by_key.setdefault(str(key), []).append(name)
        return PlayersSnapshot(
            RegisteredPlayer(tuple(names), {key: ""}) for key, names in names_by_key.items()
        )
    listed = [
        RegisteredPlayer(
            tuple(map(str, fields["names"])),
            {key: str(added) for key, added in fields["keys"].items()},
            tuple(map(str, fields["former_names"])),
            tuple(map(str, fields["dropped_keys"])),
        )
        for fields in whole["players"]
    ]
    if not all(player.names for player in listed):
        raise ValueError("a player has no name")
    return PlayersSnapshot(listed, {old: one.name for one in listed for old in one.former_names})
