"""The table of games. Each is imported only when it is asked for."""

from importlib import import_module

from arcade.cabinet import AnyCabinet
from arcade.errors import UsageError

GAMES = {
    "tetris": "stack falling pieces and clear lines",
    "snake": "eat, grow, and keep out of your own way",
    "bounce": "astrophysics for beginners: throw the planets about",
}


def find(name: str) -> AnyCabinet:
    if name not in GAMES:
        raise UsageError(f"there is no game {name[:40]!r}; choose from {', '.join(GAMES)}")
    cabinet: AnyCabinet = import_module(f"{__name__}.{name}.cabinet").CABINET
    return cabinet


def every() -> list[AnyCabinet]:
    return [find(name) for name in GAMES]
