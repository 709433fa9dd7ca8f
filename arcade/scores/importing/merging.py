"""Matching another score folder's players to ours, when its games are merged in.

Two players are the same person if they share an SSH key. If either player has no key, they are the
same person if they share a game. Two players with the same name and no keys are also one person,
who plays on two machines. All other players stay apart, and get a suffix if their name is taken.
"""

import sqlite3
from collections import defaultdict
from contextlib import suppress

from arcade.core.errors import ArcadeError, UsageError
from arcade.core.safe_text import player_name
from arcade.scores.players import host_copy, names
from arcade.scores.players.likeness import LookalikeNames
from arcade.scores.players.record import PlayerRecord
from arcade.scores.players.snapshot import PlayersSnapshot, RegisteredPlayer
from arcade.scores.store import ScoreStore


def match_players(
    ours: ScoreStore, theirs: ScoreStore, also_taken: set[str]
) -> tuple[dict[str, str], set[bytes]]:
    """Find a name here for each player who has games there, and copy that player's keys.

    Return our name for each of their names, and the uids of the games to leave out. Those games
    belong to players whose bans are only in the other folder's `host/`.
    """
    with theirs.transaction() as db:
        their_players, their_games = PlayerRecord(db).snapshot(), _games_by_name(db, "shown")
    newer = _copy_if_newer(theirs.folder, their_players.revision)
    banned = [name for name in their_games if newer.is_banned(name)]
    left_out = {uid for name in banned for uid in their_games.pop(name)}
    with ours.transaction(write=True) as db:
        record = PlayerRecord(db)
        host_copy.catch_up(record, host_copy.read_if_allowed(ours.folder))
        record.note_change()
        merge = _PlayerMerge(db, also_taken)
        found: dict[str, str] = {}
        # Players with keys are matched first, so that a player with no key cannot take their names.
        for player in [*newer.all, *their_players.all]:
            unmatched = [name for name in player.every_name if name not in found]
            if uids := [uid for name in unmatched for uid in their_games.get(name, ())]:
                found |= merge.match_registered(player, uids)
                # A score file that is older than the copy may list games under a former name.
                for old in their_games.keys() & player.former_names:
                    if (new := newer.name_now(old)) in found:
                        found[old] = found[new]
        for name, uids in their_games.items():
            if name not in found:
                found[name] = merge.match_keyless(name, uids)
        return found, left_out


def _copy_if_newer(score_folder: str, revision: int) -> PlayersSnapshot:
    """The host's copy of the players if it is newer than the score file, or else an empty one."""
    try:
        copy = host_copy.read_if_allowed(score_folder)
    except (ArcadeError, OSError):
        if not revision:  # The unreadable file may be the only record of the keys and bans.
            raise
        return PlayersSnapshot()
    return copy if copy.revision > revision else PlayersSnapshot()


class _PlayerMerge:
    def __init__(self, db: sqlite3.Connection, also_taken: set[str]) -> None:
        self._record = record = PlayerRecord(db)
        self._ours = record.snapshot()
        self._games = _games_by_name(db, "stored")
        self._name_by_uid = {uid: name for name, uids in self._games.items() for uid in uids}
        self._taken = LookalikeNames(record.names_in_use() | also_taken)
        self._with_keys = LookalikeNames(self._ours.by_name)
        self._known_keys = record.every_key()

    def match_registered(self, theirs: RegisteredPlayer, uids: list[bytes]) -> dict[str, str]:
        """Map each of their names to a name here. `uids` are those of their games."""
        known = self._known_by_key(theirs, uids)
        keyless = self._merged_earlier_without_a_key(uids)
        if known:
            for name in keyless:
                known = self._join(name, known)
        elif keyless:
            known = keyless[0]
            self._record.register_together(map(self._reserve, keyless))
        if known:
            own = self._record.names_of(known)
            found = {name: name if name in own else known for name in theirs.names}
        else:
            found = {}
            for name in filter(_is_a_name, theirs.names):
                identity = next(iter(theirs.keys), name)
                found[name] = self._reserve(names.first_free(name, identity, self._taken))
            self._record.register_together(found.values())
        # If a key that was dropped here still works there, a thief may have used it to link more
        # keys. In that case, copy none of the player's keys.
        here = self._ours.by_name.get(known or "")
        if found and not (here and theirs.keys.keys() & here.dropped_keys):
            for key in [key for key in theirs.keys if key not in self._known_keys]:
                self._known_keys.add(key)
                self._record.add_key(next(iter(found.values())), key, theirs.keys[key])
        return found

    def match_keyless(self, name: str, uids: list[bytes]) -> str:
        shared = self._our_names_for(uids)
        if shared:
            here = self._ours.name_now(name)
            return here if here in shared else shared[0]
        is_keyless_here = name in self._games and not self._record.is_registered(name)
        if is_keyless_here or name not in self._with_keys:
            return self._ours.name_now(name)
        self._taken.add(name)
        suffixed = names.first_free(name, uids[0].hex(), self._taken)
        self._taken.add(suffixed)
        return suffixed

    def _known_by_key(self, theirs: RegisteredPlayer, uids: list[bytes]) -> str | None:
        shared = self._our_names_for(uids)
        with_shared_games = [
            self._ours.by_name[name] for name in shared if name in self._ours.by_name
        ]
        # A key that was dropped may be somebody else's by now, so it needs a shared game too.
        every_key = {*theirs.keys, *theirs.dropped_keys}
        for player in with_shared_games:
            if not every_key.isdisjoint([*player.keys, *player.dropped_keys]):
                return player.name
        for key in theirs.keys:
            if key in self._ours.by_key:
                return self._ours.by_key[key].name
        return None

    def _merged_earlier_without_a_key(self, uids: list[bytes]) -> list[str]:
        """Our players with no key whose games are all among `uids`.

        A player who has other games too is somebody else.
        """
        keyless = [
            name
            for name in self._our_names_for(uids)
            if not (name in self._ours.by_name and self._ours.by_name[name].keys)
        ]
        return [name for name in keyless if set(self._games[name]) <= set(uids)]

    def _join(self, name: str, known: str) -> str:
        """Join two players, and return the name that is kept.

        `known` is kept, unless `known` is just `name` with a suffix.
        """
        goes, stays = (known, name) if names.stem(known) == name else (name, known)
        self._record.join(goes, stays)
        return self._reserve(stays)

    def _our_names_for(self, uids: list[bytes]) -> list[str]:
        """The names under which we list any of these games already."""
        listed = (self._name_by_uid[uid] for uid in uids if uid in self._name_by_uid)
        return list(dict.fromkeys(listed))

    def _reserve(self, name: str) -> str:
        self._taken.add(name)
        self._with_keys.add(name)
        return name


def _games_by_name(db: sqlite3.Connection, view: str) -> dict[str, list[bytes]]:
    """Each name's game uids. A row whose name is damaged is left out."""
    games = defaultdict(list)
    query = f"""SELECT CAST(name AS BLOB), CAST(uid AS BLOB)
        FROM {view} AS games CROSS JOIN players ON players.id = player ORDER BY games.id"""
    for name, uid in db.execute(query):
        with suppress(UnicodeDecodeError):
            games[name.decode()].append(uid)
    return {name: uids for name, uids in games.items() if _is_a_name(name)}


def _is_a_name(text: str) -> bool:
    try:
        return player_name(text) == text
    except UsageError:
        return False
