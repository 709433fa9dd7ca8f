"""A player whose game has just ended."""

from arcade.scores.journals.unfinished import JournalFolder
from tests.support.fake_terminal import Player
from tests.support.games import finished

QUESTION = "Another round? (y/n)"


def just_ended(folder, recorder, size=(80, 24)):
    """A finished game whose process was killed before it was stored shows its result next time."""
    setup = recorder.log.setup
    JournalFolder(str(folder)).start(setup).save(recorder.log)
    flags = "".join(f" --{name} {value}" for name, value in setup.options.items())
    return Player(f"{setup.game} --mode {setup.mode}{flags}", size=size).sees(QUESTION)


def bot_game(game, mode, **fields):
    return finished(game, mode, bot_ms=10**6, **fields)
