import pytest

from arcade.games.tetris import Board
from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.rules.board import spawned
from arcade.games.tetris.rules.finesse import FinesseJudge, shortest_way
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.well import Well
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder
from tests.support.games import DATA, recorder_of, scene_from
from tests.support.tetris.wells import place, play


def well_with(shape, picture="", level=1):
    well = Well(1, level)
    well.board = Board.from_picture(picture.split())
    well._spawn(0, shape)
    return well


def tap(well, actions, start=0):
    return play(well, *[(start + 200 * n, action) for n, action in enumerate(actions.split())])


def presses_in(times):
    judge = FinesseJudge(spawned("T"))
    for ms in times:
        judge.note_press(ms, "left")
    return judge.presses


@pytest.mark.parametrize(
    ("picture", "shape", "rotation", "way"),
    [
        ("...oooo...", "I", 0, ()),
        ("oooo......", "I", 0, ("left wall",)),
        (".oo....... .oo.......", "O", 0, ("left wall", "right")),
        ("...ooo.... ....o.....", "T", 2, ("half",)),
        ("....o..... " * 4, "I", 1, ("ccw",)),
    ],
)
def test_the_shortest_way(picture, shape, rotation, way):
    assert shortest_way(scene_from(picture, shape, rotation)[1]) == way


@pytest.mark.parametrize("wait", [250, 500, 660, 1000])
@pytest.mark.parametrize("every", [0, 33, 90, 110, 125])
@pytest.mark.parametrize("repeats", [2, 6])
def test_a_held_key_is_one_press(wait, every, repeats):
    assert presses_in([0, *[wait + every * n for n in range(repeats)]]) == 1


@pytest.mark.parametrize(
    ("times", "presses"),
    [
        ([0, 500, 680, 860], 1),  # a slow keyboard
        ([0, 500, 640, 720, 835], 1),  # an uneven link
        ([0, 167, 250, 333], 1),
        ([0, 100, 133, 166], 1),  # auto-shift with a short delay
        ([0, 0, 0], 1),  # the key that goes to the wall
        ([0, 50], 2),
        ([0, 90, 180], 3),
        ([0, 150, 220], 3),
        ([0, 170, 280], 3),
        ([0, 90, 590, 623], 2),
        ([0, 200, 700, 730], 2),
        ([0, 110], 2),
        ([0, 150, 300, 450], 4),
        ([0, 250, 400, 550], 4),
        ([0, 600, 800, 1000], 4),
        ([0, 2000, 2150, 2300], 4),
    ],
)
def test_taps_are_told_from_repeats(times, presses):
    assert presses_in(times) == presses


def test_a_key_that_is_still_held_from_the_piece_before_is_one_press():
    well = well_with("T", level=15)
    for ms in (0, *range(500, 1500, 90)):
        play(well, (ms, "left"))
    assert well.figures["pieces"] == 1
    assert play(well, (1500, "drop")).figures["keys"] == 3


def test_tapping_to_the_wall_is_a_fault_and_holding_is_not():
    tapped = tap(Well(1), "left left left left drop")
    held = play(Well(1), *[(ms, "left") for ms in (0, *range(500, 1100, 110))], (1200, "drop"))
    assert (tapped.fault, tapped.figures["faults"]) == ((4, ("left wall",)), 1)
    assert (held.fault, held.figures["keys"]) == (None, 2)


def test_a_way_that_needs_a_missing_arrow_is_not_asked_for():
    assert tap(well_with("O"), "left left left drop").fault == (3, ("left wall", "right"))
    assert tap(play(well_with("O"), (0, "unbound right")), "left left left drop").fault is None


def test_a_tuck_is_not_judged():
    well = tap(Well(1), "left right left right")
    place(well, "####...... oooo......", "I", 0)
    assert play(well, (700, "drop")).fault is None


@pytest.mark.parametrize(
    ("notes", "presses", "fault"),
    [
        ([], "cw cw", (2, ("half",))),
        (["unbound half"], "cw cw", None),
        (["unbound half", "bound half"], "cw cw", (2, ("half",))),
        (["unbound half"], "cw ccw cw cw", (4, ("cw", "cw"))),
        (["unbound ccw"], "cw cw cw", (3, ("cw", "half"))),
        (["unbound ccw", "unbound half"], "cw cw cw", None),
    ],
)
def test_it_asks_only_for_keys_that_the_player_has(notes, presses, fault):
    well = play(well_with("T"), *[(0, note) for note in notes])
    assert tap(well, f"{presses} drop").fault == fault


def test_so_does_a_hint():
    def ways(*notes):
        game, found = play(PracticeWell(1), *[(0, note) for note in notes]), []
        for _ in range(30):
            _, way = hint_for(game)
            press_all(game, way)
            found += way
            game.act(0, "drop")
        return set(found)

    assert {"half", "ccw"} <= ways() and not {"half", "ccw"} & ways("unbound half", "unbound ccw")


# Flat, an I passes over the tower. Turned where it spawns, it does not.
TOWER = ".......#.. " * 18
WALL_THEN_TURN = [(0, "right"), (300, "right"), (330, "right"), (400, "cw"), (500, "right")]


def test_no_fault_is_given_where_the_stack_bars_the_short_way():
    assert play(well_with("I"), *WALL_THEN_TURN, (600, "drop")).fault == (3, ("cw", "right wall"))
    assert play(well_with("I", TOWER), *WALL_THEN_TURN, (600, "drop")).fault is None


def test_a_fault_by_the_stack_shows_a_way_that_is_open():
    well = tap(well_with("I", TOWER), "right right right cw right drop")
    assert well.fault == (5, ("right wall", "cw", "right"))


@pytest.mark.parametrize(("level", "is_fault"), [(1, True), (7, False)])
def test_the_way_is_sought_from_as_low_as_the_piece_had_fallen(level, is_fault):
    well = play(well_with("I", ".......#.. " * 16, level), *WALL_THEN_TURN, (600, "drop"))
    assert bool(well.fault) == is_fault


def test_a_piece_that_is_steered_over_the_stack_is_not_judged():
    assert tap(well_with("O", "##.######.", level=15), "left right drop", start=300).fault is None
    assert tap(well_with("O", "##.######."), "left right drop", start=300).fault == (2, ())


def test_a_stored_drill_takes_the_same_pieces_back_and_a_new_one_is_fairer():
    log = parse((DATA / "practice" / "drill-slow-repeats.log").read_bytes())
    game = Recorder(log).game
    assert (game.retries, game.figures["pieces"]) == (1, 1)
    log.setup = log.setup._replace(rules=2)
    game = Recorder(log).game
    assert (game.retries, game.figures["pieces"]) == (0, 2)


def test_the_bot_that_players_watch_makes_few_faults():
    recorder = recorder_of("tetris", "marathon", bot=True)
    recorder.advance(50_000)
    assert recorder.game.figures["pieces"] == 100 and recorder.game.figures["faults"] < 5
