"""The lists of games and toys, and their titles. A game is imported only when it is needed."""

from collections.abc import Iterable
from importlib import import_module

from arcade.kit import (
    GameDefinition,
    GameSetup,
    Mode,
    Title,
    UsageError,
    with_usual_values,
)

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


def toy(name: str) -> Mode:
    mode: Mode = import_module(f"{__name__}.{name}.definition").TOY
    return mode


def title_of(setup: GameSetup) -> Title:
    """A game's title with its options. An option read from a file shows the file's name."""
    mode = mode_of(setup)
    return Title(setup.game, mode.title, tuple(mode.describe(setup)), setup.day)


def table_name(game: str, mode: str, labels: Iterable[str], day: str) -> str:
    """A score table's name. Daily seeds, files and exports depend on it, so it never changes."""
    parts = f"{game.capitalize()} {mode}", *labels, day and f"daily {day}"
    return ", ".join(filter(None, parts))


def daily_setups(day_number: int) -> list[GameSetup]:
    """The games that the Today tab lists on this day. They do not have their seeds yet."""
    setups = []
    for definition in every():
        for name, chosen in definition.daily_games(day_number):
            mode = definition.mode(name)
            options = with_usual_values(mode, chosen)
            setups.append(GameSetup(definition.name, name, mode.rules, 0, options, "daily"))
    return setups
