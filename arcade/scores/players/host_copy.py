"""host/players.json: a host's copy of the players and bans in the score file.

The copy lets known keys play, and keeps banned keys out, while the score file is locked or damaged.
The host writes the copy from the score file. If the score file is then replaced by a new file or a
backup, `catch_up` restores the players and bans from the copy.

The copy also holds the address of each banned guest, which must stay out of the score file.

Earlier releases kept names.json and bans.json instead. Those two files are read as revision 1 of
the copy, so the migration imports them through `catch_up`. Nothing writes them any more.
"""

import json
import os
from typing import Any

from arcade.core.files import read_json, write_whole
from arcade.scores import folder
from arcade.scores.players.record import PlayerRecord
from arcade.scores.players.snapshot import Ban, PlayersSnapshot, RegisteredPlayer

_FORMAT = 1
_REVISION_OF_EARLIER_FILES = 1


def path_in(score_folder: str) -> str:
    return os.path.join(folder.of_the_host(score_folder), "players.json")


def read(score_folder: str) -> PlayersSnapshot:
    """Return an empty snapshot, with revision 0, if no host has written anything here."""
    copy = read_json(path_in(score_folder), _parse, version_field="format", newest=_FORMAT)
    return copy or _read_earlier_files(folder.of_the_host(score_folder))


def read_if_allowed(score_folder: str) -> PlayersSnapshot:
    """Like `read`, but return an empty snapshot to an account that cannot read `host/`."""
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
    """Give the score file the players that it lacks, and the changes that it is too old to have."""
    is_older = record.revision < copy.revision
    if is_older and copy.revision > _REVISION_OF_EARLIER_FILES:
        _repeat_changes(record, copy)
    # No key is ever deleted, so a score file of any age has lost a player whose keys it lacks.
    known_keys = record.every_key()
    lost = [player for player in copy.all if known_keys.isdisjoint(player.every_key)]
    for player in lost:
        _put_back(record, player)
    keys_of_the_lost = {key for player in lost for key in player.keys}
    for ban in copy.bans:
        if is_older or ban.refused in keys_of_the_lost:
            record.ban(ban.name, ban.key)
    if is_older:
        record.revision = copy.revision


def _repeat_changes(record: PlayerRecord, copy: PlayersSnapshot) -> None:
    """Repeat the renamings, links, dropped keys and lifted bans that a restored backup lacks."""
    backup = record.snapshot()
    # This maps a player's name in the copy to a name that the same player has in the backup.
    names_then = {}
    for player in copy.all:
        namesakes = {name: one for name in player.every_name if (one := backup.by_name.get(name))}
        if namesakes and all(one.every_key & player.every_key for one in namesakes.values()):
            names_then[player.name] = next(iter(namesakes))
            # Joining would merge the several names that an early release gave to one key.
            for old in player.former_names if len(player.names) == 1 else ():
                if record.name_now(old) != player.name:
                    record.join(old, player.name)
            for key in player.dropped_keys:
                record.drop_key(names_then[player.name], key)
    # Keys are added last, because a key that one player dropped may be another player's now.
    for player in copy.all:
        unused = {key: added for key, added in player.keys.items() if not record.is_in_use(key)}
        if player.name in names_then:
            for key, added in unused.items():
                record.add_key(names_then[player.name], key, added)
        elif unused == player.keys:
            _put_back(record, player)
    for old, new in copy.renames.items():
        has_a_key = new in copy.by_name or record.is_registered(old) or record.is_registered(new)
        if not has_a_key and record.name_now(old) == old:
            record.rename(old, new)
    # The copy cannot tell a lifted ban from a ban that it never had, unless it knows the player.
    unbanned = {name for name in names_then if not copy.is_banned(name)}
    record.lift([ban for ban in record.snapshot().bans if copy.main_name(ban.name) in unbanned])


def _put_back(record: PlayerRecord, player: RegisteredPlayer) -> None:
    """Add a player to the score file, without any name that another key's player has there."""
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
    revision = _REVISION_OF_EARLIER_FILES if players or bans else 0
    return PlayersSnapshot(players, renames, bans, revision)


def _parse_names_file(whole: dict[str, Any]) -> list[RegisteredPlayer]:
    if whole.get("format", 1) == 2:
        return list(map(_parse_player, whole["players"]))
    names_by_key: dict[str, list[str]] = {}
    for name, key in whole["names"].items():
        names_by_key.setdefault(str(key), []).append(name)
    return [RegisteredPlayer(tuple(names), {key: ""}) for key, names in names_by_key.items()]


def _parse_bans_file(whole: dict[str, Any]) -> list[Ban]:
    return [Ban(name, str(refused)) for name, refused in whole["bans"].items()]
