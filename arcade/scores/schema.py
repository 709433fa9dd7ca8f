"""The tables of the score file, as the steps from each version to the next."""

import sqlite3
from collections.abc import Sized

from arcade.scores import room_seats

APPLICATION_ID = 0x41524344  # "ARCD"

# The parameters of these three pieces of SQL are the values of `ScoreTableId.key`.
BOARD_OF_A_TABLE = """SELECT id FROM boards
    WHERE (game, mode, ranking, options_in_words, day) = (?, ?, ?, ?, ?)"""
IN_TABLE = f"board = ({BOARD_OF_A_TABLE})"
RANKED_IN_TABLE = f"{IN_TABLE} AND merit IS NOT NULL AND typeof(merit) = 'integer'"
# The highest id that any game has had.
LAST_GAME_ID = """max((SELECT ifnull(max(id), 0) FROM scores),
    (SELECT ifnull(max(id), 0) FROM removed))"""

_TO_VERSION_1 = (
    """CREATE TABLE boards (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL,
        race INTEGER NOT NULL, UNIQUE (game, mode, variant))""",
    """CREATE TABLE scores (
        id INTEGER PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards, uid TEXT NOT NULL UNIQUE,
        player TEXT NOT NULL, score INTEGER NOT NULL, ms INTEGER NOT NULL, outcome TEXT NOT NULL,
        deal TEXT NOT NULL, seed INTEGER, options TEXT NOT NULL, figures TEXT NOT NULL,
        date TEXT NOT NULL, merit INTEGER)""",
    "CREATE TABLE logs (id INTEGER PRIMARY KEY REFERENCES scores, log BLOB NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
)
_TO_VERSION_2 = (
    "CREATE TABLE removed AS SELECT * FROM scores WHERE 0",
    "CREATE TABLE renames (old TEXT PRIMARY KEY, new TEXT NOT NULL)",
    "CREATE TABLE renamed_games (uid TEXT PRIMARY KEY, player TEXT NOT NULL)",
)
_TO_VERSION_3 = (
    # An owner is a number that stands for one player of a host.
    "CREATE TABLE names (name TEXT PRIMARY KEY, owner INTEGER NOT NULL)",
    """CREATE TABLE keys (
        key TEXT NOT NULL, owner INTEGER NOT NULL, added TEXT NOT NULL,
        dropped INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (key, owner))""",
    "CREATE TABLE name_changes (owner INTEGER NOT NULL, time INTEGER NOT NULL)",
    """CREATE TABLE link_codes (
        digest TEXT PRIMARY KEY, owner INTEGER NOT NULL, expires INTEGER NOT NULL)""",
    "CREATE TABLE banned (name TEXT PRIMARY KEY)",
    "CREATE VIEW shown AS SELECT * FROM scores WHERE player NOT IN (SELECT name FROM banned)",
    "CREATE VIEW stored AS SELECT * FROM scores UNION ALL SELECT * FROM removed",
    "DROP INDEX IF EXISTS by_merit",
    "DROP INDEX IF EXISTS by_player",
    "CREATE INDEX by_merit ON scores (board, merit DESC, date)",
    "CREATE INDEX by_table_and_player ON scores (board, player, merit DESC, date)",
    "CREATE INDEX by_player ON scores (player, date)",
    "CREATE INDEX removed_by_uid ON removed (uid)",
    "CREATE INDEX names_by_owner ON names (owner)",
)
_TO_VERSION_4 = (
    "CREATE TABLE room_seats (match TEXT PRIMARY KEY, seats TEXT NOT NULL) WITHOUT ROWID",
)
# The tables of players' own mazes, which ranked by score until version 5.
_OWN_MAZES = f"""SELECT id FROM boards
    WHERE game = 'snake' AND mode = 'maze' AND variant GLOB 'level {"[0-9a-f]" * 8}*'"""
_TO_VERSION_5 = (
    "CREATE TABLE game_accounts (id INTEGER PRIMARY KEY, account INTEGER NOT NULL)",
    "CREATE TABLE unchecked (uid TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE INDEX by_seed ON scores (seed)",
    f"UPDATE boards SET race = 1 WHERE id IN ({_OWN_MAZES})",
    *(
        f"""UPDATE {table} SET merit = CASE WHEN outcome = 'won' THEN -ms END
            WHERE board IN ({_OWN_MAZES}) AND merit IS NOT NULL"""
        for table in ("scores", "removed")
    ),
)
_TO_VERSION_6 = (
    "ALTER TABLE room_seats RENAME TO seats_by_match",
    # The key is the row's id, because looking up 100,000 matches by their random uids is slow.
    "CREATE TABLE room_seats (id INTEGER PRIMARY KEY, seats TEXT NOT NULL)",
    """INSERT OR IGNORE INTO room_seats SELECT id, seats FROM stored
        CROSS JOIN seats_by_match ON match = substr(uid, 1, instr(uid || ' ', ' ') - 1)""",
    "DROP TABLE seats_by_match",
)
# Until version 7, a table's ranking, options and day were all read out of the words in `variant`.
_TO_VERSION_7 = (
    """CREATE TABLE new_boards (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, ranking TEXT NOT NULL,
        options_in_words TEXT NOT NULL, day TEXT NOT NULL)""",
    """INSERT INTO new_boards SELECT id, game, mode,
        CASE WHEN variant = 'in rooms' THEN 'place'
            WHEN variant || ',' GLOB 'ladder,*' THEN 'ladder'
            WHEN race THEN 'time' ELSE 'score' END,
        variant,
        CASE WHEN variant GLOB '*daily ????-??-??' THEN substr(variant, -10) ELSE '' END
        FROM boards""",
    """UPDATE new_boards SET options_in_words =
        substr(options_in_words, 1, max(length(options_in_words) - length(', daily ' || day), 0))
        WHERE length(day)""",
    """UPDATE new_boards SET options_in_words = substr(options_in_words, length('ladder, ') + 1)
        WHERE ranking = 'ladder'
    """,
    "DROP TABLE boards",
    "ALTER TABLE new_boards RENAME TO boards",
    "CREATE UNIQUE INDEX by_table ON boards (game, mode, ranking, options_in_words, day)",
)
# Until version 8, a row held its player's name. A player with a key also had an `owner` number.
_GAMES_WITH_IDS = """SELECT id, board, uid,
        ifnull((SELECT id FROM players WHERE name = player), 0),
        score, ms, outcome, deal, seed, options, figures, date, merit"""
_HOLDER = "(SELECT min(id) FROM names JOIN players USING (name) WHERE names.owner = old.owner)"
_TO_VERSION_8 = (
    # With AUTOINCREMENT, the id of a player who was joined to another is never given out again.
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, key_holder INTEGER)""",
    "CREATE INDEX by_key_holder ON players (key_holder)",
    "INSERT INTO players (name) SELECT name FROM names ORDER BY rowid",
    f"""UPDATE players SET key_holder =
        (SELECT {_HOLDER} FROM names AS old WHERE old.name = players.name)""",
    """INSERT OR IGNORE INTO players (name)
        SELECT DISTINCT player FROM scores UNION SELECT player FROM removed
        UNION SELECT new FROM renames UNION SELECT name FROM banned""",
    "CREATE TABLE former_names (name TEXT PRIMARY KEY, player INTEGER NOT NULL)",
    """INSERT INTO former_names SELECT old, id FROM renames JOIN players ON name = new
        ORDER BY renames.rowid""",
    "CREATE TABLE freed_names (name TEXT NOT NULL, player INTEGER NOT NULL, last_game INTEGER)",
    """CREATE TABLE bans (
        player INTEGER NOT NULL, refused TEXT NOT NULL, PRIMARY KEY (player, refused))""",
    # The banned keys are in bans.json. `host_copy.catch_up` adds them after the migration.
    "INSERT INTO bans SELECT id, '' FROM banned JOIN players USING (name)",
    "CREATE TABLE revisions (host_copy INTEGER NOT NULL, changes INTEGER NOT NULL)",
    "INSERT INTO revisions VALUES (0, 0)",
    "DROP VIEW shown",
    "DROP VIEW stored",
    """CREATE TABLE new_scores (
        id INTEGER PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards, uid TEXT NOT NULL UNIQUE,
        player INTEGER NOT NULL REFERENCES players, score INTEGER NOT NULL, ms INTEGER NOT NULL,
        outcome TEXT NOT NULL, deal TEXT NOT NULL, seed INTEGER, options TEXT NOT NULL,
        figures TEXT NOT NULL, date TEXT NOT NULL, merit INTEGER)""",
    f"INSERT INTO new_scores {_GAMES_WITH_IDS} FROM scores",
    "CREATE TABLE new_removed AS SELECT * FROM new_scores WHERE 0",
    f"INSERT INTO new_removed {_GAMES_WITH_IDS} FROM removed",
    "CREATE TABLE new_renamed_games (uid TEXT PRIMARY KEY, player INTEGER NOT NULL)",
    """INSERT INTO new_renamed_games SELECT uid, id FROM renamed_games
        JOIN players ON name = ifnull((SELECT new FROM renames WHERE old = player), player)""",
    """CREATE TABLE new_keys (
        key TEXT NOT NULL, player INTEGER NOT NULL, added TEXT NOT NULL, dropped INTEGER NOT NULL,
        PRIMARY KEY (key, player))""",
    f"""INSERT OR IGNORE INTO new_keys SELECT key, {_HOLDER}, added, dropped FROM keys AS old
        ORDER BY rowid""",
    "CREATE TABLE new_name_changes (player INTEGER NOT NULL, time INTEGER NOT NULL)",
    f"INSERT OR IGNORE INTO new_name_changes SELECT {_HOLDER}, time FROM name_changes AS old",
    """CREATE TABLE new_link_codes (
        digest TEXT PRIMARY KEY, player INTEGER NOT NULL, expires INTEGER NOT NULL)""",
    f"""INSERT OR IGNORE INTO new_link_codes SELECT digest, {_HOLDER}, expires
        FROM link_codes AS old ORDER BY rowid""",
    *(f"DROP TABLE {table}" for table in ("names", "renames", "banned")),
    *(
        statement
        for table in ("scores", "removed", "renamed_games", "keys", "name_changes", "link_codes")
        for statement in (f"DROP TABLE {table}", f"ALTER TABLE new_{table} RENAME TO {table}")
    ),
    "CREATE INDEX by_merit ON scores (board, merit DESC, date)",
    "CREATE INDEX by_table_and_player ON scores (board, player, merit DESC, date)",
    "CREATE INDEX by_player ON scores (player, date)",
    "CREATE INDEX by_seed ON scores (seed)",
    "CREATE INDEX removed_by_uid ON removed (uid)",
    """CREATE VIEW hidden AS SELECT ifnull(same.id, player) AS player FROM bans
        LEFT JOIN players AS same
        ON same.key_holder = (SELECT key_holder FROM players WHERE id = player)""",
    "CREATE VIEW shown AS SELECT * FROM scores WHERE player NOT IN hidden",
    "CREATE VIEW stored AS SELECT * FROM scores UNION ALL SELECT * FROM removed",
)
_STEPS = (
    _TO_VERSION_1,
    _TO_VERSION_2,
    _TO_VERSION_3,
    _TO_VERSION_4,
    _TO_VERSION_5,
    _TO_VERSION_6,
    _TO_VERSION_7,
    _TO_VERSION_8,
)

VERSION = len(_STEPS)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Migrate from `version` to the newest version. An empty file is at version 0."""
    for step in _STEPS[version:]:
        for statement in step:
            db.execute(statement)
        if step is _TO_VERSION_6:
            room_seats.add_from_the_logs(db)
    db.execute(f"PRAGMA user_version = {VERSION}")


def marks_for(values: Sized) -> str:
    """One SQL placeholder for each value, as in `?, ?, ?`."""
    return ", ".join("?" * len(values))
