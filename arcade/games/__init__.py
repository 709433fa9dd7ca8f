"""The tables of games and toys. Each is imported only when it is asked for."""

from importlib import import_module

from arcade.core.errors import UsageError
from arcade.core.setup import Setup
from arcade.games.cabinet import Cabinet, Mode

GAMES = {
    "tetris": "stack falling pieces and clear lines",
    "snake": "eat, grow, and keep out of your own way",
}
# A toy is one mode with no log, and so with no scores, replays or saved games.
TOYS = {
    "bounce": "astrophysics for beginners: throw the planets about",
}


def find(name: str) -> Cabinet:
    if name in TOYS:
        raise UsageError(f"{name} has no replays or scores: it is a toy")
    if name not in GAMES:
        raise UsageError(f"there is no game {name[:40]!r}; choose from {', '.join(GAMES)}")
    cabinet: Cabinet = import_module(f"{__name__}.{name}.cabinet").CABINET
    return cabinet


def every() -> list[Cabinet]:
    return [find(name) for name in GAMES]


def mode_of(setup: Setup) -> Mode:
    mode = find(setup.game).mode(setup.mode)
    return mode.refine(setup) if mode.refine else mode


def toy(name: str) -> Mode:
    mode: Mode = import_module(f"{__name__}.{name}.cabinet").TOY
    return mode


def title(game: str, mode: str, variant: str) -> str:
    name = f"{game.capitalize()} {mode}"
    return f"{name}, {variant}" if variant else name


def title_of(setup: Setup) -> str:
    """Its table's title, with a player's own file under its name."""
    return title(setup.game, setup.mode, find(setup.game).variant(setup, to_show=True))
