"""Tetris games to review."""

from arcade import games
from arcade.core.progress import unreported
from arcade.games.tetris.bots.ladder import LadderBot
from arcade.games.tetris.rules.finesse import actions_for
from arcade.games.tetris.rules.start import StartingPosition
from tests.support.games import recorder_of

SLOT = "##......../#...######/##.#######"


def game_at(mode, position, chain=0, rows_waiting=0):
    """A game of this mode that starts from this position, and the player's well."""
    start = StartingPosition.parse(position)
    game = recorder_of("tetris", mode).game
    well = game.wells[0] if mode == "versus" else game
    well.board, well.held, well._bag = start.board, start.held or None, list(start.queue * 9)
    well.chain = chain
    if rows_waiting:
        well.receive(0, rows_waiting, sender=1)
    well._spawn(0, well._deal())
    return game, well


def reviewed(mode, position, presses, **state):
    """The review of such a game. Among the presses, a number waits for so many milliseconds."""
    (game, well), inputs, now = game_at(mode, position, **state), [], 0
    for press in presses.split(","):
        if press.isdecimal():
            now += int(press)
            continue
        for action in actions_for(well.board, well.piece, press):
            inputs.append((now, f"1 {action}" if mode == "versus" else action))
            game.act(*inputs[-1])
    find = games.find("tetris").mode(mode).review.find
    return find(game_at(mode, position, **state)[0], inputs, 0, unreported)


def bots_game(mode, level, seed=1, ms=120_000):
    """A game by a bot that makes mistakes."""
    recorder = recorder_of("tetris", mode, seed=seed)
    recorder.auto_players.append(LadderBot(seed, 0, level))
    recorder.advance(ms)
    return recorder


def press_in(recorder, presses):
    well = recorder.seating.playfield(0)
    for press in presses:
        for action in actions_for(well.board, well.piece, press):
            recorder.act(recorder.seating.logged(0, action))
