"""`ssh host link`, and `ssh host link CODE`: adding another machine's key to a player."""

from collections.abc import Awaitable, Callable
from functools import partial

from arcade.serve.host import Host
from arcade.serve.jobs import in_a_thread
from arcade.serve.log import log
from arcade.serve.registry import Refusal
from arcade.serve.visitor import Visitor
from arcade.store.players import Player

Ask = Callable[[str], Awaitable[bool]]


async def give_a_code(host: Host, visitor: Visitor) -> str:
    """Return the command for the other machine."""
    key, name = _key_of(visitor), await host.name_for(visitor)
    code = await in_a_thread(partial(host.registry.issue_code, key))
    log(f"{visitor.address} {name} gets a code to link a key")
    return f"{host.link_command} {code}"


async def take_a_code(host: Host, visitor: Visitor, code: str, ask: Ask) -> str:
    """Return what to tell the visitor."""
    key, agreed = _key_of(visitor), None
    while True:
        name, own = await in_a_thread(partial(host.registry.link_with_code, code, key, agreed))
        if not own:
            break
        if not await ask(_question(own, name)):
            raise Refusal("nothing is linked, and the code still works")
        host.check_admitted(visitor)  # again, as the answer may have taken minutes
        agreed = own.name
    came_along = f", with the games of {agreed}" if agreed else ""
    log(f"{visitor.address} {name} links the key {key}{came_along}")
    await host.look_again()
    return f"This key now plays as {name}{came_along}."


def _key_of(visitor: Visitor) -> str:
    if not visitor.fingerprint:
        raise Refusal("a link joins two SSH keys, and you came with none; `ssh-keygen` makes one")
    return visitor.fingerprint


def _question(own: Player, name: str) -> str:
    others = len(own.keys) - 1
    keys = f", and {others} other key{'s' if others > 1 else ''}," if others else ""
    return (
        f"This key has played as {' and '.join(own.names)}.\n"
        f"If you link it, its games{keys} become {name}'s. That cannot be undone.\n"
        f"Link it to {name}? (y/n) "
    )
