"""The tables of games and toys. Each is imported only when it is asked for."""

from importlib import import_module

from arcade.core.errors import UsageError
from arcade.core.setting import Values
from arcade.core.setup import GameSetup
from arcade.draw.view import ViewContext
from arcade.games.definition import GameDefinition
from arcade.games.modes import Mode, ToyMode

GAMES = {
    "tetris": "stack falling pieces and clear lines",
    "snake": "eat, grow, and keep out of your own way",
}
# A toy is one mode with no log, and so with no scores, replays or saved games.
TOYS = {
    "bounce": "astrophysics for beginners: throw the planets about",
}


def find(name: str) -> GameDefinition:
    if name in TOYS:
        raise UsageError(f"{name} has no replays or scores: it is a toy")
    if name not in GAMES:
        raise UsageError(f"there is no game {name[:40]!r}; choose from {', '.join(GAMES)}")
    definition: GameDefinition = import_module(f"{__name__}.{name}.definition").DEFINITION
    return definition


def every() -> list[GameDefinition]:
    return [find(name) for name in GAMES]


def with_matches() -> list[str]:
    """The names of the games that have rooms and a league."""
    return [definition.name for definition in every() if definition.match_mode]


def mode_of(setup: GameSetup) -> Mode:
    return find(setup.game).mode(setup.mode)


def toy(name: str) -> ToyMode:
    mode: ToyMode = import_module(f"{__name__}.{name}.definition").TOY
    return mode


def title(game: str, mode: str, variant: str) -> str:
    name = f"{game.capitalize()} {mode}"
    return f"{name}, {variant}" if variant else name


def title_of(setup: GameSetup) -> str:
    """A game's title with its options. A player's own file goes by its name."""
    return title(setup.game, setup.mode, ", ".join(mode_of(setup).describe(setup, setup.file)))


def context_of(setup: GameSetup, settings: Values) -> ViewContext:
    """The context for a game's view, without the records."""
    is_shared = not setup.seats and mode_of(setup).people(setup) > 1
    return ViewContext(
        title_of(setup), settings=settings, is_shared_keyboard=is_shared, player=setup.player
    )
