"""What `arcade admin who`, `names` and `bans` print."""

import sys
from collections.abc import Sequence

from arcade.draw.table import as_text, column, table
from arcade.draw.text import duration
from arcade.host.admin import control
from arcade.host.admin.actions import HostAdmin
from arcade.scores import folder


def who(score_folder: str) -> str:
    servers = control.tell_servers(folder.of_the_host(score_folder))
    if not servers:
        return "No server is running on this folder."
    online = control.visitors_of(servers)
    rows = [
        (name, key or "none", address, activity, duration(1000 * seconds))
        for name, key, address, activity, seconds in sorted(online, key=lambda one: -one.seconds)
    ]
    return _table(("Name", "Key", "Address", "Playing", "For"), rows) or "Nobody is online."


def names(score_folder: str) -> str:
    """List the players, with one line for each key."""
    everybody, rows = HostAdmin(score_folder).read_players(), []
    for player in sorted(everybody.all, key=lambda one: one.name.casefold()):
        notes = ["banned"] if everybody.is_banned(player.name) else []
        notes += [f"also {name}" for name in player.names[1:]]
        notes += [f"was {name}" for name in player.former_names]
        for key, added in player.keys.items() or [("none", "")]:
            rows.append((player.name, key, added, ", ".join(notes)))
    return _table(("Name", "Key", "Added", "Notes"), rows) or "No key has played here yet."


def bans(score_folder: str) -> str:
    everybody, rows = HostAdmin(score_folder).read_players(), []
    for ban in sorted(everybody.bans):
        name, refused = ban
        if ban.address:
            rows.append((everybody.name_now(name), f"guests from {refused}"))
        else:
            player = everybody.by_key.get(refused) if refused else everybody.by_name.get(name)
            keys = ", ".join(player.keys) if player else refused
            rows.append((everybody.name_now(name), keys or "nobody"))
    return _table(("Name", "Refused"), rows) or "Nobody is banned."


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    columns = [
        column(heading, [row[number] for row in rows], "words")
        for number, heading in enumerate(headings)
    ]
    return as_text(table(columns, sys.maxsize))
