"""`arcade admin`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from arcade.cli.flags import FORMATTER, FlagParser, add_shared, number, short_usage
from arcade.cli.output import tell
from arcade.core.errors import ArcadeError, UsageError
from arcade.core.home import login_name
from arcade.core.safe_text import player_name, printable
from arcade.draw.text import as_a_sentence, counted
from arcade.host.admin import control, lists
from arcade.host.admin.actions import HostAdmin, check_access
from arcade.host.admin.admin_log import AdminLog
from arcade.host.admin.control import ControlRequest, ServerStatus
from arcade.host.extra import require_serve_extra
from arcade.scores import folder
from arcade.scores.for_hosts import moderation
from arcade.scores.store import ScoreStore

_ADMIN_ACTIONS: dict[str, tuple[str, tuple[str, ...]]] = {
    "who": ("list the visitors who are connected, and what they are playing", ()),
    "names": ("list every player, with their SSH keys and former names", ()),
    "bans": ("list the banned players", ()),
    "say": ("show a message on every visitor's screen", ("TEXT",)),
    "stop": ("let the running matches finish, and then stop the host", ("REASON",)),
    "remove": ("take a game or a match out of the score tables and the league", ("ID",)),
    "restore": ("put back a game or a match that you removed", ("ID",)),
    "rename": ("change a player's name", ("OLD", "NEW")),
    "link": ("give a player another SSH key, for example if they lost theirs", ("NAME", "KEYFILE")),
    "ban": ("disconnect a player, keep them out, and hide their games", ("NAME",)),
    "unban": ("let a banned player in again, and show their games", ("NAME",)),
}
_OPERANDS = {
    "ID": "the game's replay number, from `arcade scores`",
    "TEXT": "the message, of up to 200 characters",
    "REASON": "a message that every visitor sees",
    "OLD": "the player's present name",
    "NEW": "a name that nobody else has",
    "NAME": "the player's name, as `arcade admin who` or `names` shows it",
    "KEYFILE": "a public key file, such as id_ed25519.pub. If somebody has already played with this"
    " key, their games move to NAME",
}
_LISTINGS = {"who": lists.who, "names": lists.names, "bans": lists.bans}
_LONGEST_LINE = 200
_IMPORTED_ON_DEMAND = ("encodings.utf_8_sig", "fcntl", "confusable_homoglyphs.confusables")


def add_flags(parser: FlagParser) -> str:
    add_shared(parser, "scores")
    actions = parser.add_subparsers(dest="action", metavar="ACTION", title="actions", required=True)
    for action, (blurb, operands) in _ADMIN_ACTIONS.items():
        command = actions.add_parser(
            action,
            help=blurb,
            description=as_a_sentence(blurb),
            formatter_class=FORMATTER,
            allow_abbrev=False,
        )
        for operand in operands:
            kind = number(1, 2**63 - 1) if operand == "ID" else str
            # Text of several words needs no quotes.
            words = {"TEXT": "+", "REASON": "*"}.get(operand)
            command.add_argument(
                operand.lower(), type=kind, nargs=words, metavar=operand, help=_OPERANDS[operand]
            )
        add_shared(command, "scores")
        command.usage = short_usage(command)
    return "arcade admin rename rude polite"


def run(args: Namespace) -> None:
    where = folder.locate(args.scores)
    if not os.path.isdir(where):
        raise ArcadeError(f"{where} is not a score folder that you can reach")
    if not os.access(where, os.W_OK | os.X_OK):
        raise ArcadeError(f"only an account that may write {where} can look after it")
    if args.action not in ("remove", "restore"):
        check_access(where)
    key = _fingerprint_in(args.keyfile) if args.action == "link" else ""
    account = os.environ.get("SUDO_USER") or login_name()
    with _as_the_hosts_account(where):
        log = AdminLog(where)
        log.check_writable()
        answer = _perform(args, where, key)
        try:
            log.add(account, answer)
        except OSError as error:
            tell(f"it is done, but cannot be logged: {error.strerror}")
        print(_LISTINGS[args.action](where) if args.action in _LISTINGS else answer)
        # These three actions have already contacted the servers.
        if args.action not in ("who", "say", "stop"):
            servers = control.tell_servers(folder.of_the_host(where))
            if args.action == "ban" and (warning := _ways_back_in(servers)):
                print(warning)


def _perform(args: Namespace, where: str, key: str) -> str:
    """Perform the action. Return a description of it, for the operator and the log."""
    match args.action:
        case "who":
            return "Asked who is on."
        case "names" | "bans":
            return f"Listed the {args.action}."
        case "say":
            text = _one_line(args.text)
            if not text:
                raise UsageError("there is nothing to say")
            return f"Said to {_visitors(_ask_servers(where, ControlRequest(say=text)))}: {text}"
        case "stop":
            return _stop(where, _one_line(args.reason))
        case "remove":
            game = _described(where, args.id)
            rest = _rest_of_its_match(args.id, moderation.remove(where, args.id))
            return f"Removed {game}{rest}. `arcade admin restore {args.id}` brings it back."
        case "restore":
            rest = _rest_of_its_match(args.id, moderation.restore(where, args.id))
            return f"Restored {_described(where, args.id)}{rest}."
        case "rename":
            old, new = player_name(args.old), player_name(args.new)
            HostAdmin(where).rename(old, new)
            return f"Renamed {old} to {new}."
        case "link":
            name = player_name(args.name)
            before = HostAdmin(where).link(name, key)
            came_along = f", with the games of {' and '.join(before.names)}" if before else ""
            return f"Linked the key {key} to {name}{came_along}."
        case "ban":
            name = player_name(args.name)
            return f"Banned {name}: {HostAdmin(where).ban(name)}."
        case _:
            name = player_name(args.name)
            return f"Unbanned {name}: {HostAdmin(where).unban(name)}."


def _one_line(words: list[str]) -> str:
    text = printable(" ".join(" ".join(words).split()))
    if len(text) > _LONGEST_LINE:
        raise UsageError(f"a line has {_LONGEST_LINE} characters at most, not {len(text)}")
    return text


def _ask_servers(where: str, request: ControlRequest) -> list[ServerStatus]:
    servers = control.tell_servers(folder.of_the_host(where), request)
    if not servers:
        raise ArcadeError("no server of this account is running on this folder")
    return servers


def _visitors(servers: list[ServerStatus]) -> str:
    return counted(len(control.visitors_of(servers)), "visitor")


def _kill_command(servers: list[ServerStatus]) -> str:
    return f"`kill {' '.join(str(server.process) for server in servers)}`"


def _stop(where: str, reason: str) -> str:
    """Stop the servers, unless any of them has a match result that is not stored yet."""
    servers = _ask_servers(where, ControlRequest())
    if at_risk := [match for server in servers for match in server.only_in_memory]:
        for match in at_risk:
            tell(f"not stored: {match}")
        raise ArcadeError(
            "the host was not stopped, because the results above exist only in its memory. Fix the"
            " cause, and the host stores them within seconds. To stop now and lose them, send"
            f" SIGTERM: {_kill_command(servers)}"
        )
    servers = _ask_servers(where, ControlRequest(stop=reason))
    told = f"Told {_visitors(servers)} that the host is stopping{reason and f' ({reason})'}."
    matches = sum(server.matches for server in servers)
    if not matches:
        return f"{told} No match is running."
    running = "1 running match" if matches == 1 else f"{matches} running matches"
    return (
        f"{told} It waits for {running} to end, with no time limit. To stop at once and lose"
        f" {'that match' if matches == 1 else 'those matches'}, send SIGTERM:"
        f" {_kill_command(servers)}"
    )


def _ways_back_in(servers: list[ServerStatus]) -> str:
    """Warn how a banned player could return. With no server running, assume the default flags."""
    admitted = {server.admits for server in servers} or {"anybody"}
    if "anybody" in admitted:
        return (
            "They can still come back as a guest, or with a new key. `arcade serve --no-guests`"
            " refuses guests, and `--authorized-keys FILE` admits only the keys that you list."
        )
    if "any key" in admitted:
        return (
            "They can still come back with a new key. `arcade serve --authorized-keys FILE` admits"
            " only the keys that you list."
        )
    return ""


def _fingerprint_in(path: str) -> str:
    require_serve_extra()
    from arcade.host.accounts.authorized_keys import fingerprint_in

    return fingerprint_in(path)


def _rest_of_its_match(game_id: int, ids: list[int]) -> str:
    others = ", ".join(str(other) for other in ids if other != game_id)
    return f", and the rest of its match ({others})" if others else ""


def _described(where: str, game_id: int) -> str:
    entry = ScoreStore(where).entry(game_id)
    if entry is None:
        return f"game {game_id}"
    return printable(f"game {game_id} ({entry.table.name}: {entry.result} by {entry.player})")


@contextmanager
def _as_the_hosts_account(where: str) -> Iterator[None]:
    """If run as root, act as the folder's owner, so that the server can change any new files."""
    if sys.platform == "win32" or os.geteuid() != 0:
        yield
        return
    # Import these modules now, as the owner may be unable to read root's Python installation.
    for module in _IMPORTED_ON_DEMAND:
        with suppress(ModuleNotFoundError):
            import_module(module)
    private = folder.of_the_host(where)
    owner, group = os.stat(private if os.path.isdir(private) else where), os.getegid()
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
