"""Games made without a terminal."""

import itertools
import os
from pathlib import Path

from arcade import games
from arcade.core.progress import unreported
from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games.tetris import Board, Piece
from arcade.games.tetris.rules.finesse import actions_for
from arcade.kit.game import Rng
from arcade.kit.matches.match import SeatedAutoPlayer
from arcade.kit.matches.scoring import BY_PLACE
from arcade.kit.mode import has_a_bot
from arcade.kit.result import Ending
from arcade.kit.setup import GameSetup, Seat
from arcade.kit.view import Title, ViewContext
from arcade.replay.dealing import daily_seed
from arcade.replay.log import GameLog, parse
from arcade.replay.recorder import Recorder
from arcade.scores.entries import ScoreEntry
from arcade.scores.table_id import ScoreTableId

TETRIS_ROOMS = ScoreTableId("tetris", "versus", BY_PLACE, "in rooms")
ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
REPLAYS = DATA / "replays"
MODES = [(definition.name, mode.name) for definition in games.every() for mode in definition.modes]
ENDING_MODES = [pair for pair in MODES if games.find(pair[0]).mode(pair[1]).scoring]

_ASCII, _CONTEXT = Appearance(ascii=True), ViewContext(Title("Title"), "0")
_MOST_RANDOM_INPUTS = 5000
_ids = itertools.count(1)


def setup_of(game, mode, **fields):
    usual = {"deal": "random", "player": "ada", "date": "2026-01-02T03:04:05Z", "seed": 1}
    usual["rules"] = games.find(game).mode(mode).rules
    return GameSetup(game, mode, **usual | {"id": f"{next(_ids):024x}"} | fields)


def seed_of_its_date(setup):
    """The seed of a daily game that is dealt in the UTC time zone."""
    return daily_seed(setup, setup.date[:10])


def recorder_of(game, mode, bot=False, **fields):
    recorder = Recorder(GameLog(setup_of(game, mode, **fields)))
    if bot:
        recorder.add_bot()
    return recorder


def finished(game="snake", mode="normal", bot_ms=5000, **fields):
    """The bot plays for a while, and then the game is left to end by itself.

    A mode with no bot is played at random instead, as it may never end without input.
    """
    if games.find(game).mode(mode).puzzles:
        return solved(puzzle(game, mode, **fields))
    recorder = recorder_of(game, mode, bot=True, **fields)
    if has_a_bot(recorder.mode):
        recorder.advance(bot_ms)
        recorder.auto_players.pop()
    else:
        play_at_random(recorder)
    while not recorder.over:
        recorder.advance(recorder.log.clock + 1000)
    return recorder


def play_at_random(recorder):
    rng, actions = Rng(recorder.log.setup.seed), recorder.mode.actions(recorder.log.setup)
    while not recorder.over and len(recorder.log.actions) < _MOST_RANDOM_INPUTS:
        recorder.act(rng.choice(actions))
        recorder.advance(recorder.log.clock + 300)


def puzzle(game="tetris", mode="puzzle", furthest=20, **fields):
    setup = setup_of(game, mode, **fields)
    options = games.mode_of(setup).puzzles.set_a_puzzle(setup, furthest, unreported)
    return Recorder(GameLog(setup._replace(options=options)))


def solved(recorder):
    well = recorder.game
    for press in well.start.solution:
        for action in actions_for(well.board, well.piece, press):
            recorder.advance(recorder.log.clock + 200)
            recorder.act(action)
    return recorder


def recordings_of(game, mode):
    return sorted(REPLAYS.glob(f"{game}-{mode}-[0-9]*.log"))


def bots_match(game, levels, seed):
    """Each seat is a person's, played by a bot, because a match ends when no person is left."""
    seats = tuple(Seat(f"p{seat + 1}") for seat in range(len(levels)))
    recorder = recorder_of(game, games.find(game).match_mode.name, seed=seed, seats=seats)
    for seat, level in enumerate(levels):
        recorder.auto_players.append(
            SeatedAutoPlayer(recorder.mode.seat_bot(seed, seat, level), seat)
        )
    return recorder


def entry_of(recorder, **changes):
    return ScoreEntry.of(recorder.log, recorder.status())._replace(**changes)


def keep(scores, recorder):
    return scores.add(entry_of(recorder), recorder.log.encode())


def has_unfinished(journals, setup):
    return any(game.setup.mode == setup.mode for game in journals.unfinished(setup.player))


def saved_log():
    """Of the one unfinished game, if there is any."""
    paths = list(Path(os.environ["ARCADE_SCORES"]).glob("unfinished*/*"))
    assert len(paths) <= 1
    return parse(paths[0].read_bytes()) if paths else None


def drawn(recorder, size=(80, 24), look=_ASCII, context=_CONTEXT):
    canvas = Canvas(*size, look)
    recorder.mode.view(recorder.game, Region(canvas), context).draw(recorder.log.clock)
    return text_of(canvas)


def text_of(canvas):
    return "\n".join("".join(row) for row in canvas.chars)


def scene_from(picture, shape, rotation):
    """A board, and the piece that the picture draws with `o`."""
    rows = picture.split()
    cells = {(x, y) for y, row in enumerate(rows[::-1]) for x, c in enumerate(row) if c == "o"}
    places = (Piece(shape, rotation, x, y) for x in range(-2, 10) for y in range(-2, 24))
    piece = next(piece for piece in places if set(piece.cells) == cells)
    stack = itertools.dropwhile(lambda row: "#" not in row, rows)
    return Board.from_picture(row.replace("o", ".") for row in stack), piece


def picture_of(board, piece, height):
    def char(x, y):
        return "o" if piece and (x, y) in piece.cells else "#" if board.blocked(x, y) else "."

    return ["".join(char(x, y) for x in range(10)) for y in reversed(range(height))]


def side_by_side(pictures):
    """Split `before  after` rows into two pictures."""
    words = pictures.split()
    return " ".join(words[::2]), words[1::2]


def tallies_in(scores, table):
    return [(one.player, *map(one.tally, ("won", "lost", "draw"))) for one in scores.leaders(table)]


def result_contents(recorder):
    """What its mode has to say at the end."""
    log = recorder.log
    return recorder.mode.result(Ending(log.setup, recorder.game, recorder.status(), log.clock))
