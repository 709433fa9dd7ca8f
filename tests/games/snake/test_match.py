"""In a picture a snake is a letter: a capital for its head, a small one for the rest of it."""

import pytest

from arcade.games.snake.rules.match import CauseOfDeath, MatchSnake
from arcade.games.snake.rules.match_board import BITS, WIDTH, ahead
from arcade.kit.game import catch_up
from arcade.kit.setup import SEATS
from tests.support.games import recorder_of, side_by_side
from tests.support.snake.matches import match_from, match_of


def picture_of(match, like):
    chars = dict.fromkeys(match.food, "*")
    for seat in match.living:
        body = match.snakes[seat].body
        chars |= dict.fromkeys(body, "abcd"[seat]) | {body[-1]: "ABCD"[seat]}
    return ["".join(chars.get((x, y), ".") for x in range(len(row))) for y, row in enumerate(like)]


STEPS = {
    "a wall kills": (
        """Aaa.  ....
           bbB.  .bbB""",
        [2, 1],
    ),
    "a body kills": (
        """...b.  .....
           aaAb.  ...b.
           ...B.  ...b.
           .....  ...B.""",
        [2, 1],
    ),
    "the longer head lives": ("aaaA.Bbb  .aaaA...", [1, 2]),
    "the longer head lives in a later seat": ("aaA.Bbbb  ...Bbbb.", [2, 1]),
    "equal heads both die": ("aaA.Bbb  .......", [1, 1]),
    "of three heads the longest lives": (
        """aaA.Bbb  ...C...
           ...C...  ...c...
           ...cc..  ...cc..
           ....c..  .......""",
        [2, 2, 1],
    ),
    "two equal heads take a shorter one with them": (
        """aaaA.Bbbb  .........
           ....C....  .........
           ....cc...  .........""",
        [1, 1, 1],
    ),
    "swapping heads kills the longer too": ("aaaaABbb  ........", [1, 1]),
    "a tail may be chased": ("aaAbbB.  .aaAbbB", [1, 1]),
    "a tail that stays kills": ("aaAbbB*  ...bbbB", [2, 1]),
    "a dying snake still kills": (
        """...B...  .......
           aaAb...  .......
           ...b...  .......
           ccC....  .ccC...""",
        [2, 2, 1],
    ),
    "a shared fruit saves neither equal": ("aaA*Bbb  .......", [1, 1]),
    "a shared fruit feeds the longer": ("aaaA*Bbb  aaaaA...", [1, 2]),
}


@pytest.mark.parametrize("name", STEPS)
def test_one_step(name):
    pictures, places = STEPS[name]
    before, after = side_by_side(pictures)
    match = match_from(before, rules=2)  # so that the dead leave nothing in the picture
    match.tick()
    assert picture_of(match, after) == after
    assert [match.place_of(seat) for seat in range(len(places))] == places


@pytest.mark.parametrize(
    "pictures",
    [
        """Aaaaaaaaa.  ..*..*..*.
           bbB.......  .bbB......""",
        """Aaaaaaa...  ..*..*....
           bbB.......  .bbB......""",
        "AaaBbb  ..Bbb.",
    ],
)
def test_a_dead_snake_leaves_a_fruit_on_every_third_cell_that_is_free(pictures):
    before, after = side_by_side(pictures)
    match = match_from(before)
    match.tick()
    assert picture_of(match, after) == after
    assert match.snakes[1].body[-1] not in match.food


def test_what_the_dead_leave_is_eaten_once_and_the_usual_fruit_still_grows_back():
    match = match_from("Aaa...... ...Bbb... ......... ccC*.....")
    match.snakes[1].turns.extend(["left", "up", "right"])
    match.tick()
    assert match.snakes[2].fruit == 1 and len(match.food) == 3 and (2, 0) in match.food
    match.tick()
    assert match.snakes[1].fruit == 1 and len(match.food) == 2


def test_a_snake_that_is_given_up_turns_into_fruit_too():
    match = match_from("aaA. .... bbB. .... ccC.")
    match.act(0, "2 leave")
    assert (0, 2) in match.food


def test_its_own_body_kills_and_is_no_knockout():
    match = match_from("aaaa. ..Aa. ..... bbB..")
    match.snakes[0] = MatchSnake([(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (2, 1)], "left")
    match.act(0, "1 up")
    match.tick()
    assert (match.snakes[0].fate, match.snakes[0].knockouts) == (CauseOfDeath("body", 0), 0)


def test_fruit_and_knockouts_are_counted():
    match = match_from("aaaA*Bbb")
    catch_up(match, 1000)
    status = match.status(0)
    assert (status.score, status.outcome, match.status(1).outcome) == (10, "won", "lost")
    assert (status.figures["length"], status.figures["knockouts"]) == (5, 1)


def test_a_snake_that_is_given_up_is_off_the_board_at_once():
    match = match_from("...b. aaAb. ...B. ..... ccC..")
    match.act(0, "2 leave")
    match.tick()
    assert match.living == [0, 2]


def test_turns_wait_in_a_queue_of_three():
    match = match_from("aaA. .... .... bbB.")
    for way in ("left", "right", "down", "down", "up", "right", "up", "left"):
        match.act(0, f"1 {way}")
    assert (list(match.snakes[0].turns), list(match.snakes[1].turns)) == (
        ["down", "right", "up"],
        [],
    )
    match.tick()
    assert match.snakes[0].body[-1] == (2, 1)


def test_from_two_minutes_on_all_grow_on_each_fourth_step():
    match, growths = match_of(2), []
    match.food = [(0, 0)]
    rings = [["down", "left", "up", "right"], ["up", "right", "down", "left"]]
    while len(growths) < 3:
        for seat, snake in enumerate(match.snakes):
            ring = rings[snake.body[-1][0] > WIDTH // 2]
            match.press(seat, 0, ring[match.steps // 3 % 4])
        now, length = match.due(), len(match.snakes[0].body)
        match.tick()
        assert len(match.snakes[0].body) == len(match.snakes[1].body)
        if len(match.snakes[0].body) > length:
            growths.append(now)
    assert growths == [120_320, 120_960, 121_600]
    assert match.status().score == 0


@pytest.mark.parametrize(("count", "fruit"), [(2, 1), (3, 2), (4, 2), (7, 4), (8, 4)])
def test_there_is_a_fruit_for_every_two_seats(count, fruit):
    match = match_of(count)
    snake = match.snakes[0]
    match.food[0] = ahead(snake.body[-1], snake.heading)
    match.tick()
    assert (snake.fruit, len(set(match.food))) == (1, fruit)


def test_fruit_lands_only_on_free_cells_and_runs_out():
    match = match_from("aaA* .... bbB. .... ccC.")
    match.food = [(3, 0)]
    match.snakes[2].bits |= sum(
        bit for (x, y), bit in BITS.items() if y > 4 or x > 3 or y in (1, 3)
    )
    match.snakes[2].bits |= BITS[0, 2]
    match.tick()
    assert match.food == [(0, 4)]


@pytest.mark.parametrize("count", SEATS)
def test_nobody_dies_unsteered_in_the_first_two_seconds(count):
    for speed in range(1, 10):
        match = match_of(count, speed=speed)
        assert [len(snake.body) for snake in match.snakes] == [3] * count
        catch_up(match, 2000)
        assert len(match.living) == count


@pytest.mark.parametrize("count", SEATS)
def test_all_heads_start_on_one_colour_and_equally_far_from_their_first_fruit(count):
    deals = set()
    for seed in range(25):
        match = match_of(count, seed)
        heads = [snake.body[-1] for snake in match.snakes]
        assert len({(x + y) % 2 for x, y in heads}) == 1
        steps = {min(abs(x - fx) + abs(y - fy) for fx, fy in match.food) for x, y in heads}
        assert len(steps) == 1 and len(set(match.food)) == (count + 1) // 2
        deals.add(frozenset(match.food))
    assert len(deals) >= 5


def test_the_heads_of_a_duel_can_meet_on_one_cell():
    match = match_of(2)
    match.food = [(0, 0)]
    upper, lower = sorted(range(2), key=lambda seat: match.snakes[seat].body[-1][1])
    while not match.is_over:  # each goes to the middle column, and then at the other
        for seat, way in ((upper, "down"), (lower, "up")):
            if match.snakes[seat].body[-1][0] == WIDTH // 2:
                match.press(seat, 0, way)
        match.tick()
    assert [snake.fate.kind for snake in match.snakes] == ["head", "head"]


def test_the_seed_deals_every_lane_to_every_seat():
    matches = [match_of(4, seed) for seed in range(40)]
    for seat in range(4):
        assert len({match.snakes[seat].body[-1] for match in matches}) == 4


def test_two_on_a_keyboard_each_steer_their_own():
    recorder = recorder_of("snake", "versus", options={"players": 2, "bots": 0})
    sent = {button.keys[0]: button.sends for button in recorder.keymap.buttons.values()}
    recorder.act(sent["w"])
    recorder.act(sent["down"])
    assert [list(snake.turns) for snake in recorder.game.snakes] == [["up"], ["down"]]
