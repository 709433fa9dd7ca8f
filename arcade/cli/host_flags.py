"""The flags of `arcade serve` and `arcade admin`. Each function returns an example of their use."""

import argparse
import re

from arcade.cli.flags import FORMATTER, FlagParser, add_shared, number

_ADMIN_ACTIONS: dict[str, tuple[str, tuple[str, ...]]] = {
    "who": ("list who is on the host, and what they play", ()),
    "names": ("list the players, with their keys and former names", ()),
    "bans": ("list who is banned", ()),
    "say": ("show a line on every visitor's screen", ("TEXT",)),
    "stop": ("let the running matches finish, and then stop the host", ("REASON",)),
    "remove": ("take game ID, or its whole match, out of the tables; it is kept", ("ID",)),
    "restore": ("put game ID back", ("ID",)),
    "rename": ("give the player OLD the name NEW", ("OLD", "NEW")),
    "link": ("let the key in KEYFILE play as NAME, who has lost theirs", ("NAME", "KEYFILE")),
    "ban": (
        "end NAME's visits, refuse their keys, and hide their games, also from the league",
        ("NAME",),
    ),
    "unban": ("let NAME in again, and bring their games back", ("NAME",)),
}
_OPERANDS = {
    "ID": "a number from the Replay column of `arcade scores`",
    "TEXT": "plain text, of up to 200 characters",
    "REASON": "shown to everybody; it can be left out",
    "OLD": "their name now",
    "NEW": "a name that nobody has",
    "NAME": "as `arcade admin who` or the log gives it",
    "KEYFILE": "one public key, as in id_ed25519.pub; games that it has come along",
}


def serve(parser: FlagParser) -> str:
    parser.set_defaults(module="serve")
    add = parser.add_argument
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="to listen on (default: 127.0.0.1)")
    add(
        "--port",
        type=number(0, 65535),
        default=2222,
        metavar="N",
        help="default: 2222; 0 takes a free one",
    )
    add(
        "--max-players",
        type=number(1, 10_000),
        default=1000,
        metavar="N",
        help="at once (default: 1000)",
    )
    add(
        "--max-per-address",
        type=number(1, 10_000),
        metavar="N",
        help="connections from one address (default: 32, and no limit of its own for loopback)",
    )
    add(
        "--idle-seconds",
        type=number(1, 10**6),
        default=900,
        metavar="N",
        help="without a key, before a visitor is let go (default: 900)",
    )
    add(
        "--public-address",
        type=_address,
        metavar="HOST[:PORT]",
        help="by which visitors reach it, as rooms show it (default: this machine's name)",
    )
    add("--no-guests", action="store_true", help="refuse visitors who have no SSH key")
    add("--authorized-keys", metavar="FILE", help="admit only the keys in this file")
    add(
        "--forced-command",
        action="store_true",
        help="do not listen: be the ForceCommand of your own sshd",
    )
    add_shared(parser, "scores", "name")
    return "arcade serve --host 0.0.0.0 --port 2222"


def admin(parser: FlagParser) -> str:
    parser.set_defaults(module="admin")
    add_shared(parser, "scores")
    actions = parser.add_subparsers(dest="action", metavar="ACTION", title="actions", required=True)
    for action, (blurb, operands) in _ADMIN_ACTIONS.items():
        command = actions.add_parser(
            action, help=blurb, description=blurb, formatter_class=FORMATTER, allow_abbrev=False
        )
        for operand in operands:
            kind = number(1, 2**63 - 1) if operand == "ID" else str
            words = {"TEXT": "+", "REASON": "*"}.get(operand)  # they need no quotes
            command.add_argument(
                operand.lower(), type=kind, nargs=words, metavar=operand, help=_OPERANDS[operand]
            )
        add_shared(command, "scores")
    return "arcade admin rename rude polite"


def _address(text: str) -> tuple[str, int | None]:
    parts = re.fullmatch(r"(?:(\w[\w.-]*)|\[([\w:.%]+)\])(?::(\d+))?", text)
    if not parts:
        raise argparse.ArgumentTypeError("must look like games.example.org:2222, or [::1]")
    return parts[1] or parts[2], number(1, 65535)(parts[3]) if parts[3] else None
