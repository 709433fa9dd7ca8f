"""The `arcade serve` command."""

import argparse
import re
import sys
from argparse import Namespace

from arcade.cli.context import settings_in_force
from arcade.cli.flags import FlagParser, add_shared, number
from arcade.core.errors import ArcadeError
from arcade.host.extra import require_serve_extra
from arcade.host.ssh.forced_command import serve_one_visitor
from arcade.scores import folder
from arcade.settings.store import settings_store


def add_flags(parser: FlagParser) -> str:
    add = parser.add_argument
    add(
        "--host",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="the address to listen on. 0.0.0.0 lets other machines connect (default:"
        " 127.0.0.1, so only this machine can)",
    )
    add(
        "--port",
        type=number(0, 65535),
        default=2222,
        metavar="N",
        help="the port to listen on. 0 picks a free port (default: 2222)",
    )
    add(
        "--max-players",
        type=number(1, 10_000),
        default=1000,
        metavar="N",
        help="how many visitors can be connected at once (default: 1000)",
    )
    add(
        "--max-per-address",
        type=number(1, 10_000),
        metavar="N",
        help="how many connections can come from one IP address (default: 32, with no limit"
        " for this machine)",
    )
    add(
        "--idle-seconds",
        type=number(1, 10**6),
        default=900,
        metavar="N",
        help="disconnect a visitor who presses no key for this long (default: 900)",
    )
    add(
        "--public-address",
        type=_address,
        metavar="HOST[:PORT]",
        help="the address that rooms tell friends to connect to (default: this machine's name)",
    )
    add("--no-guests", action="store_true", help="refuse visitors who have no SSH key")
    add("--authorized-keys", metavar="FILE", help="let in only the SSH keys in this file")
    add(
        "--forced-command",
        action="store_true",
        help="use this in your own sshd's ForceCommand line, to serve one visitor",
    )
    add_shared(
        parser, "scores", "name", name_help="your own player name, which no visitor can take"
    )
    return "arcade serve --host 0.0.0.0"


def run(args: Namespace) -> None:
    if args.forced_command:
        serve_one_visitor(args)
        return
    if sys.platform == "win32":
        raise ArcadeError("hosting needs Linux or another Unix")
    require_serve_extra()
    from arcade.host.host import Host, HostLimits
    from arcade.host.ssh.server import serve

    limits = HostLimits(
        args.max_players, args.max_per_address, args.idle_seconds, not args.no_guests
    )
    host = Host(
        folder.locate(args.scores),
        settings_in_force(args, settings_store().load()).name,
        limits,
    )
    serve(host, args.host, args.port, args.authorized_keys, args.public_address)


def _address(text: str) -> tuple[str, int | None]:
    parts = re.fullmatch(r"(?:(\w[\w.-]*)|\[([\w:.%]+)\])(?::(\d+))?", text)
    if not parts:
        raise argparse.ArgumentTypeError("must look like games.example.org:2222, or [::1]")
    return parts[1] or parts[2], number(1, 65535)(parts[3]) if parts[3] else None
