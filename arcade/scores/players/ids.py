"""Finding a player's id from a name.

Logs and journals keep the names that they were written with, so every function here that takes a
name also accepts a former name.
"""

import sqlite3

_ID_OF_A_NAME = """coalesce(
    (SELECT player FROM former_names WHERE name = :name),
    (SELECT id FROM players WHERE name = :name))"""


def id_of(db: sqlite3.Connection, name: str) -> int | None:
    """Return None if no player has or had this name."""
    player: int | None = db.execute(f"SELECT {_ID_OF_A_NAME}", {"name": name}).fetchone()[0]
    return player


def id_for(db: sqlite3.Connection, name: str) -> int:
    """Like `id_of`, but create a new player if the name is unknown."""
    if (player := id_of(db, name)) is not None:
        return player
    return db.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid or 0


def key_holder_of(db: sqlite3.Connection, player: int | None) -> int | None:
    """The id under which this player's keys are stored. None if they have never had a key."""
    row = db.execute("SELECT key_holder FROM players WHERE id = ?", (player,)).fetchone()
    holder: int | None = row[0] if row else None
    return holder


def ids_of_the_person(db: sqlite3.Connection, player: int | None) -> list[int]:
    """This player's id, followed by the ids of any other players who share their keys.

    Players share keys only because an early release let one key have several names.
    """
    if player is None:
        return []
    query = "SELECT id FROM players WHERE key_holder = ? AND id != ?"
    return [player, *[other for (other,) in db.execute(query, (key_holder_of(db, player), player))]]


def person_called(db: sqlite3.Connection, name: str) -> list[int]:
    """Like `ids_of_the_person`, but for the player who has or had this name."""
    return ids_of_the_person(db, id_of(db, name))


def every_name_of(db: sqlite3.Connection, name: str) -> list[str]:
    """The name that this player has now, and then every other name that the person has or had."""
    person = person_called(db, name)
    present = [name_of(db, player) for player in person]
    query = "SELECT name FROM former_names WHERE player = ? ORDER BY rowid"
    former = [str(old) for player in person for (old,) in db.execute(query, (player,))]
    return [*present, *former] or [name]


def name_of(db: sqlite3.Connection, player: int | None) -> str:
    """The name is "" if there is no such player."""
    row = db.execute("SELECT name FROM players WHERE id = ?", (player,)).fetchone()
    return str(row[0]) if row else ""


def listed_name(db: sqlite3.Connection, uid: str, name_in_log: str) -> str:
    """The present name of the player who played a game, worked out from the name in its log.

    This does not read the player from the game's row, so `--verify` can check the row against it.
    """
    query = f"""SELECT coalesce(
        (SELECT player FROM renamed_games WHERE uid = :uid),
        (SELECT player FROM freed_names
            WHERE name = :name AND last_game >= (SELECT id FROM stored WHERE uid = :uid)
            ORDER BY rowid),
        {_ID_OF_A_NAME})"""
    (player,) = db.execute(query, {"uid": uid, "name": name_in_log}).fetchone()
    return name_of(db, player) or name_in_log
