"""`ssh host link`, and `ssh host link CODE`: adding another machine's key to a player."""

import asyncio
from contextlib import suppress
from functools import partial

import asyncssh

from arcade.core.safe_text import printable
from arcade.host.accounts.registry import PlayerChangeRefused
from arcade.host.host import LOGIN_SECONDS, Host, Visitor
from arcade.host.jobs import in_a_thread
from arcade.host.log import log
from arcade.scores.players.snapshot import RegisteredPlayer


class LinkSshKeyCommand:
    """Runs `link` for one visitor. It prints plain lines, so it needs no terminal."""

    def __init__(
        self, host: Host, visitor: Visitor, channel: asyncssh.SSHServerChannel[bytes]
    ) -> None:
        self._host, self._visitor, self._channel = host, visitor, channel
        self._answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def receive(self, data: bytes) -> None:
        """Take the first input as the answer: a key press, a piped line, or b"" at end of input."""
        if not self._answer.done():
            self._answer.set_result(data)

    async def run(self, code: str) -> None:
        key = self._visitor.fingerprint
        if not key:
            raise PlayerChangeRefused(
                "a link joins two SSH keys, and you came with none; see `ssh-keygen`"
            )
        line = await (self._redeem_code(key, code) if code else self._issue_code(key))
        self._print(f"{line}\n")
        self._channel.exit(0)

    async def _issue_code(self, key: str) -> str:
        name = await self._host.name_for(self._visitor)
        code = await in_a_thread(partial(self._host.registry.issue_code, key))
        log(f"{self._visitor.address} {name} gets a code to link a key")
        return f"{self._host.link_command} {code}"

    async def _redeem_code(self, key: str, code: str) -> str:
        link = partial(self._host.registry.link_with_code, code, key)
        name, own = await in_a_thread(partial(link, None))
        came_along = f", with the games of {own.name}" if own else ""
        if own:
            if not await self._confirm(_question(own, name)):
                raise PlayerChangeRefused("nothing is linked, and the code still works")
            # Check again, as the answer may have taken minutes.
            self._host.check_admitted(self._visitor)
            name, somebody_else = await in_a_thread(partial(link, own.name))
            if somebody_else:
                raise PlayerChangeRefused(
                    f"this key has become {somebody_else.name} meanwhile; try again"
                )
        log(f"{self._visitor.address} {name} links the key {key}{came_along}")
        await self._host.reload()
        return f"This key now plays as {name}{came_along}."

    async def _confirm(self, question: str) -> bool:
        self._print(question)
        answer = b""
        with suppress(TimeoutError):
            answer = await asyncio.wait_for(self._answer, LOGIN_SECONDS)
        is_yes = answer.strip().lower() in (b"y", b"yes")
        if self._has_a_terminal:
            self._print("y\n" if is_yes else "n\n")
        elif not answer:
            self._print("\n")
        return is_yes

    @property
    def _has_a_terminal(self) -> bool:
        return self._channel.get_terminal_type() is not None

    def _print(self, text: str) -> None:
        # Ssh has put the visitor's terminal in raw mode, if they have one.
        line_end = "\r\n" if self._has_a_terminal else "\n"
        if not self._channel.is_closing():
            self._channel.write(line_end.join(map(printable, text.split("\n"))).encode())


def _question(own: RegisteredPlayer, name: str) -> str:
    others = len(own.keys) - 1
    keys = f", and {others} other key{'s' if others > 1 else ''}," if others else ""
    return (
        f"This key has played as {' and '.join(own.names)}.\n"
        f"If you link it, its games{keys} become {name}'s. That cannot be undone.\n"
        f"Link it to {name}? (y/n) "
    )
