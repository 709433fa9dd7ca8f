import math
import pickle
from itertools import pairwise

import pytest

from arcade import games
from arcade.games.snake.rules.match import SnakeMatch
from arcade.games.snake.rules.match_board import BITS, bits_of
from arcade.games.tetris import Board
from arcade.games.tetris.rules.classic import ClassicTetris
from arcade.games.tetris.rules.nes import NesTetris
from arcade.kit.definition import GameDefinition
from arcade.kit.game import Rng
from arcade.kit.setup import SEATS, SHARES, Seat
from tests.support.contract import bounce_is_sound, check_contract
from tests.support.games import MODES, finished
from tests.support.manual import example_in


def tetris_is_sound(game):
    if isinstance(game, NesTetris):
        assert len(game.board.rows) <= 20 and all("." in row for row in game.board.rows)
        assert game.board == Board.from_picture(game.board.rows[::-1])
        assert not game.piece or game.board.fits(game.piece) or game.piece.y == 18
        return
    if isinstance(game, ClassicTetris):
        assert len(game.rows) == 28 and all("." in row for row in game.rows)
        return
    assert all("." in row for row in game.board.rows)
    assert game.board == Board.from_picture(game.board.rows[::-1])
    if game.outcome == "running":
        assert game.board.fits(game.piece.moved(0, -game.drop_distance))
        assert not game.board.fits(game.piece.moved(0, -game.drop_distance - 1))


def snake_match_is_sound(match):
    snakes = [match.snakes[seat] for seat in match.living]
    cells = [*match.food, *[cell for snake in snakes for cell in snake.body]]
    assert len(set(cells)) == len(cells) and set(cells) <= set(BITS)
    assert len(match.food) >= (len(match.seats) + 1) // 2
    for snake in snakes:
        assert snake.bits == bits_of(snake.body)
        assert all(math.dist(a, b) == 1 for a, b in pairwise(snake.body))


def snake_is_sound(game):
    if isinstance(game, SnakeMatch):
        snake_match_is_sound(game)
        return
    assert len(set(game.body)) == len(game.body)
    jumps = sum(b not in game.arena.neighbours(a) for a, b in pairwise(game.body))
    assert jumps <= game.fruit * game.difficulty.has_portals
    assert {*game.body, *game.arena.obstacles}.isdisjoint(game.food_cells)


INVARIANTS = {"tetris": tetris_is_sound, "snake": snake_is_sound, "bounce": bounce_is_sound}
PROGRESS = {"tetris": "lines", "snake": "fruit"}


POINTER = ("grab 100 160", "grab 400 40", "drag 300 100", "drag -50 900", "release")


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_every_mode_keeps_the_contract(game, mode):
    totals = check_contract(game, mode, INVARIANTS.get(game, lambda game: None))
    if not games.find(game).mode(mode).scoring:  # it has no bot to clear lines
        assert totals["pieces"] and not totals["ended"]
    elif games.find(game).mode(mode).puzzles:
        assert totals["pieces"] and totals["ended"]
    elif game in PROGRESS:
        assert totals[PROGRESS[game]] >= 5
        assert totals["animated"] and totals["ended"]


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("normal", {"fruit": 5, "size": "19x10"}),
        ("normal", {"walls": "on", "size": "19x10"}),
        ("normal", {"portals": "on"}),
        ("wrap", {"fruit": 3, "walls": "on", "portals": "on", "size": "19x10"}),
        ("sprint", {"fruit": 5, "walls": "on", "portals": "on"}),
    ],
    ids=str,
)
def test_snakes_twists_keep_the_contract(mode, options):
    totals = check_contract("snake", mode, snake_is_sound, options=options, examples=6)
    assert totals["fruit"] >= 5 and totals["ended"]


WITH_MATCHES = [definition for definition in games.every() if definition.match_mode]


@pytest.mark.parametrize("count", SEATS)
@pytest.mark.parametrize("definition", WITH_MATCHES, ids=lambda definition: definition.name)
def test_a_room_of_every_size_keeps_the_contract(definition, count):
    """Every third seat is a bot's."""
    seats = tuple(
        Seat(f"p{seat}", level=seat if seat % 3 == 2 else 0, share=SHARES[seat % len(SHARES)])
        for seat in range(count)
    )
    name, mode = definition.name, definition.match_mode.name
    totals = check_contract(name, mode, INVARIANTS[name], seats=seats, examples=5)
    assert totals["ended"] and totals["seats"] >= 5 * count


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *[
            (definition.name, {"bots": bots, "level": 6})
            for definition in WITH_MATCHES
            for bots in (2, 7)
        ],
        ("snake", {"players": 2, "bots": 0, "speed": 9}),
    ],
    ids=str,
)
def test_a_match_on_one_terminal_keeps_the_contract(game, options):
    mode = games.find(game).match_mode.name
    assert check_contract(game, mode, INVARIANTS[game], options=options, examples=5)["ended"]


@pytest.mark.parametrize("name", games.TOYS)
def test_a_toy_would_keep_it_too_if_it_had_a_log(name, monkeypatch):
    definition, toy = GameDefinition(name, (games.toy(name),)), games.toy(name)
    monkeypatch.setattr(toy, "keymap", toy.keymap._replace(pointed=POINTER))
    monkeypatch.setattr(games, "find", lambda _: definition)
    check_contract(name, definition.modes[0].name, INVARIANTS[name])


def test_the_guides_mode_keeps_the_contract(monkeypatch):
    mode = example_in("docs/contributing.md", monkeypatch).MODE
    monkeypatch.setattr(games, "find", lambda _: GameDefinition("tetris", (mode,)))
    check_contract("tetris", mode.name, tetris_is_sound)
    status = finished("tetris", mode.name, bot_ms=10**6).status()
    assert (status.outcome, status.figures["pieces"]) == ("won", 50)


def test_the_guides_game_keeps_the_contract(monkeypatch):
    definition = example_in("docs/adding-a-game.md", monkeypatch).DEFINITION
    monkeypatch.setattr(games, "find", lambda _: definition)
    check_contract(definition.name, definition.modes[0].name)


def test_the_example_bot_clears_lines(monkeypatch):
    game = example_in("docs/reference/python.md", monkeypatch).game
    assert game.status().figures["lines"] >= 10


def test_the_random_stream_never_changes():
    rng = Rng(7)
    assert [rng.below(1000) for _ in range(4)] == [323, 150, 650, 72]
    assert Rng(7, stream=1).below(10**9) != Rng(7).below(10**9)


def test_a_copy_of_a_random_stream_is_small_and_goes_on_with_the_same_numbers():
    rng = Rng(7)
    rng.shuffled(range(900))
    saved = pickle.dumps(rng)
    assert len(saved) < 200 and pickle.loads(saved).shuffled(range(9)) == rng.shuffled(range(9))


def test_a_shuffle_leaves_its_argument_alone():
    cards = list(range(7))
    shuffled = Rng(7).shuffled(cards)
    assert shuffled != cards == sorted(shuffled)
