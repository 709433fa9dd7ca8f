"""The lists of games and toys, and their titles. A game is imported only when it is needed."""

from importlib import import_module

from arcade.kit import (
    GameDefinition,
    GameSetup,
    Mode,
    Title,
    UsageError,
    ranking_of,
    table_options_in_words,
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
    options = mode_of(setup).describe(setup, setup.file)
    return Title(setup.game, setup.mode, tuple(options), setup.day)


def table_title(setup: GameSetup) -> Title:
    """The title of the score table that this game belongs to."""
    mode = mode_of(setup)
    words = [ranking_of(mode, setup).title_word, *table_options_in_words(mode, setup)]
    return Title(setup.game, setup.mode, tuple(filter(None, words)), setup.day)
