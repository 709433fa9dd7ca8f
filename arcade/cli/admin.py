"""`arcade admin`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from arcade.core.errors import ArcadeError
from arcade.core.safe_text import player_name, printable
from arcade.draw.text import duration, fit, width
from arcade.serve import private
from arcade.serve.admin import Admin
from arcade.serve.control import Present
from arcade.store import folder, moderation
from arcade.store.scores import Scores

_LOADED_LATE = ("encodings.utf_8_sig", "fcntl", "unicodedata")


def run(args: Namespace) -> None:
    where = folder.locate(args.scores)
    if not os.path.isdir(where):
        raise ArcadeError(f"{where} is not a score folder that you can reach")
    if not os.access(where, os.W_OK | os.X_OK):
        raise ArcadeError(f"only an account that may write {where} can look after it")
    with _as_the_hosts_account(where):
        answer = _do(args, where)
    print(answer)


def _do(args: Namespace, where: str) -> str:
    match args.action:
        case "who":
            return _table_of(Admin(where).who())
        case "remove":
            game = _described(where, args.id)
            moderation.remove(where, args.id)
            return f"Removed {game}. `arcade admin restore {args.id}` brings it back."
        case "restore":
            moderation.restore(where, args.id)
            return f"Restored {_described(where, args.id)}."
        case "rename":
            old, new = player_name(args.old), player_name(args.new)
            Admin(where).rename(old, new)
            return f"Renamed {old} to {new}."
        case "ban":
            name = player_name(args.name)
            return f"Banned {name}: {Admin(where).ban(name)} is refused."
        case _:
            name = player_name(args.name)
            Admin(where).unban(name)
            return f"Unbanned {name}."


def _described(where: str, game_id: int) -> str:
    entry = Scores(where).entry(game_id)
    if entry is None:
        return f"game {game_id}"
    result = entry.table.show(entry.merit)
    return printable(f"game {game_id} ({entry.table.title}: {result} by {entry.player})")


def _table_of(present: list[Present] | None) -> str:
    if not present:
        return "No server is running on this folder." if present is None else "Nobody is on."
    rows = [("Name", "Key", "Address", "Playing", "For")]
    for name, key, address, activity, seconds in sorted(present, key=lambda one: -one.seconds):
        rows.append((name, key or "none", address, activity, duration(1000 * seconds)))
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(fit, row, widths)).rstrip() for row in rows)


@contextmanager
def _as_the_hosts_account(where: str) -> Iterator[None]:
    """Under sudo, or root would leave files behind that the server cannot change."""
    if sys.platform == "win32" or os.geteuid() != 0:
        yield
        return
    for module in _LOADED_LATE:  # that account may be unable to read root's Python
        import_module(module)
    host_folder = private.folder_in(where)
    owner, group = os.stat(host_folder if os.path.isdir(host_folder) else where), os.getegid()
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
