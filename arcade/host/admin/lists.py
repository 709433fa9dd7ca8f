"""What `arcade admin who`, `names` and `bans` print."""

import sys
from collections.abc import Sequence

from arcade.draw.table import as_text, column, table
from arcade.draw.text import duration
from arcade.host.admin import control
from arcade.host.admin.actions import HostAdmin
from arcade.scores import host_folder


def who(score_folder: str) -> str:
    HostAdmin(score_folder)  # creating it applies any edit of bans.json to the tables
    servers = control.tell_servers(host_folder.inside(score_folder))
    if not servers:
        return "No server is running on this folder."
    online = control.visitors_of(servers)
    rows = [
        (name, key or "none", address, activity, duration(1000 * seconds))
        for name, key, address, activity, seconds in sorted(online, key=lambda one: -one.seconds)
    ]
    return _table(("Name", "Key", "Address", "Playing", "For"), rows) or "Nobody is on."


def names(score_folder: str) -> str:
    """A line for each key."""
    admin, rows = HostAdmin(score_folder), []
    for player in sorted(admin.players.all, key=lambda one: one.name.casefold()):
        notes = ["banned"] if admin.bans.covers(player) else []
        notes += [f"also {name}" for name in player.names[1:]]
        notes += [f"was {name}" for name in player.former_names]
        for key, added in player.keys.items() or [("none", "")]:
            rows.append((player.name, key, added, ", ".join(notes)))
    return _table(("Name", "Key", "Added", "Notes"), rows) or "No key has played here yet."


def bans(score_folder: str) -> str:
    admin, rows = HostAdmin(score_folder), []
    for name, key_or_address in sorted(admin.bans.by_name.items()):
        player = admin.players.by_key.get(key_or_address)
        is_a_key = key_or_address.startswith("SHA256:")
        keys = ", ".join(player.keys) if player else key_or_address
        rows.append((admin.players.name_now(name), keys if is_a_key else f"guests from {keys}"))
    return _table(("Name", "Refused"), rows) or "Nobody is banned."


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    columns = [
        column(heading, [row[number] for row in rows], "words")
        for number, heading in enumerate(headings)
    ]
    return as_text(table(columns, sys.maxsize))
