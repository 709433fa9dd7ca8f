"""An authorized_keys file, as sshd(8) describes it.

A line is skipped unless the host can honour all of its options. asyncssh's own reader is not used,
because it ignores unknown options, and which options it knows depends on its version.
"""

import math
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import asyncssh

from arcade.core.errors import ArcadeError, describe
from arcade.scores.folder import signature

_KEY_FILE_CHARACTERS = 65_536
_OPTION = r'([\w-]+)(=(?:"(?:\\"|[^"])*+"|[^\s,"]+))?'
_KEY = r"[\w@.-]+\s+AAAA\S+"
_LINE = re.compile(rf"(?:(?P<options>{_OPTION}(?:,{_OPTION})*)\s+)??(?P<key>{_KEY})(?:\s.*)?")
_ADDRESS_WITH_WILDCARDS = r"[0-9.*?]+|[0-9a-f*?]*:[0-9a-f:.*?]*"

# These options control features that the host never offers, so they need no action.
_NEVER_OFFERED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
_ALWAYS_MET = {
    *_NEVER_OFFERED,
    *(f"no-{name}" for name in _NEVER_OFFERED),
    *("permitopen=", "permitlisten=", "tunnel="),
}


class KeyPermissions(NamedTuple):
    terminal: bool = True
    command: str | None = None  # runs in place of whatever is asked for


class _AuthorizedKey(NamedTuple):
    fingerprint: str
    permit: KeyPermissions
    expiry: float
    sources: list[str]  # the patterns of `from`


class AuthorizedKeys:
    """The keys that a file admits. While it cannot be read, nobody is admitted."""

    def __init__(
        self, path: str, log: Callable[[str], None], check: Callable[[str], object]
    ) -> None:
        """`check` raises ArcadeError for a command that the host does not run."""
        self._check = check
        self.path, self._log = os.path.abspath(os.path.expanduser(path)), log
        self._signature = signature(self.path)
        self._entries = self._read()
        if not self._entries:
            raise ArcadeError(f"{path} has no key that can be admitted")

    def permit(self, fingerprint: str, address: str) -> KeyPermissions | None:
        """The permissions of the first line that admits this key, now and from this address."""
        self._follow_the_file()
        for entry in self._entries.get(fingerprint, ()):
            if time.time() <= entry.expiry and _is_in(address, entry.sources):
                return entry.permit
        return None

    def _follow_the_file(self) -> None:
        if (now := signature(self.path)) == self._signature:
            return
        self._signature, self._entries = now, {}
        try:
            self._entries = self._read()
            self._log(f"{self.path} has changed; keys that it admits: {len(self._entries)}")
        except OSError as error:
            self._log(f"{describe(error)}; nobody is admitted until it can be read")

    def _read(self) -> dict[str, list[_AuthorizedKey]]:
        entries: dict[str, list[_AuthorizedKey]] = {}
        with open(self.path, encoding="utf-8-sig", errors="replace") as file:
            lines = [line.strip() for line in file]
        for number, line in enumerate(lines, 1):
            if line and not line.startswith("#"):
                try:
                    entry = _parse(line, self._check)
                    entries.setdefault(entry.fingerprint, []).append(entry)
                except ValueError as error:
                    self._log(f"{self.path}, line {number} is skipped: {error}")
        return entries


def fingerprint_in(path: str) -> str:
    """The fingerprint of the one public key in a file."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read(_KEY_FILE_CHARACTERS)
    lines = [line.strip() for line in text.splitlines() if not line.lstrip().startswith("#")]
    if sum(bool(_LINE.fullmatch(line)) for line in lines) > 1:
        raise ArcadeError(f"{path} holds several keys; give a file with one")
    if "PRIVATE KEY" in text:
        raise ArcadeError(f"{path} is a private key; give the .pub file beside it")
    try:
        return asyncssh.import_public_key("\n".join(filter(None, lines)) + "\n").get_fingerprint()
    except ValueError:
        raise ArcadeError(f"{path} is not a public key in UTF-8, like id_ed25519.pub") from None


def _parse(line: str, check: Callable[[str], object]) -> _AuthorizedKey:
    parts = _LINE.fullmatch(line)
    if not parts:
        raise ValueError("it is not a public key with well-formed options")
    terminal, command, expiry, sources = True, None, math.inf, None
    for name, assignment in re.findall(_OPTION, parts["options"] or ""):
        option = name.lower() + assignment[:1]
        value = assignment[1:].removeprefix('"').removesuffix('"')
        if option in ("restrict", "no-pty", "pty"):  # the last one counts
            terminal = option == "pty"
        elif option == "command=" and command is None:
            command = _game_command(value, check)
        elif option == "from=" and sources is None:
            sources = _address_patterns(value)
        elif option == "expiry-time=":
            expiry = min(expiry, _timestamp(value))
        elif option not in _ALWAYS_MET:
            raise ValueError(f"its option {name} cannot be honoured")
    key = asyncssh.import_public_key(parts["key"])
    return _AuthorizedKey(
        key.get_fingerprint(), KeyPermissions(terminal, command), expiry, sources or ["*"]
    )


def _game_command(command: str, check: Callable[[str], object]) -> str:
    with suppress(ArcadeError):
        check(command)
        # In sshd an empty command runs nothing, so it must not open the start screen.
        if command.strip():
            return command
    raise ValueError("its command is not one that this host runs")


def _timestamp(text: str) -> float:
    digits = text.upper().removesuffix("Z")
    if digits.isdecimal() and len(digits) in (8, 12, 14):
        with suppress(ValueError):
            moment = datetime.strptime(digits.ljust(14, "0"), "%Y%m%d%H%M%S")
            return moment.replace(tzinfo=None if digits == text else UTC).timestamp()
    raise ValueError("its expiry-time is not a time written as YYYYMMDD[HHMM[SS]][Z]")


def _address_patterns(text: str) -> list[str]:
    patterns = text.lower().split(",")
    for pattern in patterns:
        bare = pattern.removeprefix("!")
        if "/" in bare:
            ip_network(bare)  # raises ValueError
        elif not re.fullmatch(_ADDRESS_WITH_WILDCARDS, bare):
            raise ValueError(f"its from has {pattern!r}, but host names are not looked up")
    return patterns


def _is_in(address: str, patterns: list[str]) -> bool:
    matching = [pattern for pattern in patterns if _matches(address, pattern.removeprefix("!"))]
    return bool(matching) and not any(pattern.startswith("!") for pattern in matching)


def _matches(address: str, pattern: str) -> bool:
    try:
        return ip_address(address) in ip_network(pattern)
    except ValueError:  # it has wildcards
        return fnmatchcase(address, pattern)
