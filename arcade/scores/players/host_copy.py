"""host/players.json: a host's copy of the players and bans that the score file has.

With the copy, known keys play and banned keys stay out while the score file is locked or damaged.
The copy is written from the score file. It flows back in one case only: into a score file that is
older than the copy, because the file is new or was restored from a backup.

The copy also holds the address of each banned guest, which must stay out of the score file.

Earlier releases kept names.json and bans.json instead. They count as the first revision of the
copy, which is how the migration takes them in. Nothing writes those two files any more.
"""

import json
import os
from typing import Any

from arcade.core.files import read_json, write_whole
from arcade.scores import folder
from arcade.scores.players.record import PlayerRecord
from arcade.scores.players.snapshot import Ban, PlayersSnapshot, RegisteredPlayer

_FORMAT = 1


def path_in(score_folder: str) -> str:
    return os.path.join(folder.of_the_host(score_folder), "players.json")


def read(score_folder: str) -> PlayersSnapshot:
    """The snapshot is empty, and of revision 0, if no host has written anything here."""
    copy = read_json(path_in(score_folder), _parse, version_field="format", newest=_FORMAT)
    return copy or _read_earlier_files(folder.of_the_host(score_folder))


def read_if_allowed(score_folder: str) -> PlayersSnapshot:
    """Other accounts may share the score file, but only the host's account can read `host/`."""
    try:
        return read(score_folder)
    except (PermissionError, NotADirectoryError):
        return PlayersSnapshot()


def write(score_folder: str, everybody: PlayersSnapshot) -> None:
    whole = {
        "format": _FORMAT,
        "revision": everybody.revision,
        "players": [player._asdict() for player in everybody.all],
        "renames": everybody.renames,
        "bans": everybody.bans,
    }
    write_whole(path_in(score_folder), [json.dumps(whole).encode()], mode=folder.HOST_FILE_MODE)


def catch_up(record: PlayerRecord, copy: PlayersSnapshot) -> None:
    """If the score file is older than the copy, add the players and bans that the file lacks."""
    if record.revision >= copy.revision:
        return
    known_keys = record.every_key()
    for player in copy.all:
        if known_keys.isdisjoint([*player.keys, *player.dropped_keys]):
            _put_back(record, player)
    for ban in copy.bans:
        record.ban(ban.name, "" if ban.address else ban.refused)
    record.revision = copy.revision


def _put_back(record: PlayerRecord, player: RegisteredPlayer) -> None:
    """Where the score file says something else about a name, the score file is right."""
    free = [name for name in player.every_name if not record.is_registered(name)]
    names = [record.name_now(name) for name in player.names if name in free]
    if not names:
        return
    record.register_together(names)
    for key, added in player.keys.items():
        record.add_key(names[0], key, added)
    for key in player.dropped_keys:
        record.drop_key(names[0], key)
    for name in player.former_names:
        if name in free and name not in names and record.name_now(name) == name:
            record.join(name, names[0])


def _parse(whole: dict[str, Any]) -> PlayersSnapshot:
    renames = {old: str(new) for old, new in whole["renames"].items()}
    bans = [Ban(str(name), str(refused)) for name, refused in whole["bans"]]
    return PlayersSnapshot(
        map(_parse_player, whole["players"]), renames, bans, int(whole["revision"])
    )


def _parse_player(fields: dict[str, Any]) -> RegisteredPlayer:
    if not fields["names"]:
        raise ValueError("a player has no name")
    return RegisteredPlayer(
        tuple(map(str, fields["names"])),
        {key: str(added) for key, added in fields["keys"].items()},
        tuple(map(str, fields["former_names"])),
        tuple(map(str, fields["dropped_keys"])),
        int(fields.get("id", 0)),
    )


def _read_earlier_files(private: str) -> PlayersSnapshot:
    names_path, bans_path = (os.path.join(private, name) for name in ("names.json", "bans.json"))
    players = read_json(names_path, _parse_names_file, version_field="format", newest=2) or []
    bans = read_json(bans_path, _parse_bans_file, version_field="format", newest=1) or []
    renames = {old: player.name for player in players for old in player.former_names}
    return PlayersSnapshot(players, renames, bans, revision=1 if players or bans else 0)


def _parse_names_file(whole: dict[str, Any]) -> list[RegisteredPlayer]:
    if whole.get("format", 1) == 2:
        return list(map(_parse_player, whole["players"]))
    names_by_key: dict[str, list[str]] = {}
    for name, key in whole["names"].items():
        names_by_key.setdefault(str(key), []).append(name)
    return [RegisteredPlayer(tuple(names), {key: ""}) for key, names in names_by_key.items()]


def _parse_bans_file(whole: dict[str, Any]) -> list[Ban]:
    return [Ban(name, str(refused)) for name, refused in whole["bans"].items()]
