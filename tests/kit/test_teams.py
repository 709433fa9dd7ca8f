"""Teams in both games, a series, and who put whom out."""

import json

import pytest

from arcade import games
from arcade.core.errors import UsageError
from arcade.draw.look import Appearance
from arcade.games.snake.rules.match import SnakeMatch
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.kit.game import catch_up
from arcade.kit.matches import series
from arcade.kit.matches.match import LEAVE, from_seat
from arcade.kit.matches.scoring import BY_SECOND_LADDER
from arcade.kit.rankings import BY_TIME
from arcade.kit.setup import Seat
from arcade.replay.log import GameLog, GameLogError, parse
from arcade.replay.recorder import verified
from arcade.scores.entries import ScoreEntry
from arcade.scores.table_id import ScoreTableId
from tests.support.games import DATA, drawn, recorder_of, setup_of
from tests.support.snake.matches import match_from
from tests.support.tetris.matches import attack, places, waiting

GAMES = pytest.mark.parametrize("game", ["tetris", "snake"])
RECORDED_PLACES = {"tetris": [1, 2, 1, 2], "snake": [1, 2, 2, 1]}


def seats_in(teams, bots=()):
    return tuple(Seat(f"p{n}", int(n in bots), team=team) for n, team in enumerate(teams))


def match_in(game, teams, bots=()):
    return recorder_of(game, "versus", seats=seats_in(teams, bots))


def give_up(recorder, *seats):
    """All at one moment."""
    recorder.advance(recorder.log.clock + 10)
    for seat in seats:
        recorder.act(from_seat(seat, LEAVE))
    recorder.advance(recorder.log.clock + 10)
    return recorder.game


def snakes_from(picture, teams):
    alone = match_from(picture)
    match = SnakeMatch(1, seats_in(teams), 4)
    match.snakes, match.food = alone.snakes, alone.food
    return match


@GAMES
def test_a_team_is_in_while_any_of_its_seats_is_and_all_share_its_place(game):
    recorder = match_in(game, [1, 1, 2, 2, 3])
    match = give_up(recorder, 0)
    assert match.place_in_words(0) == "out" and match.place_of(0) == 1
    give_up(recorder, 2), give_up(recorder, 4)
    assert not recorder.over
    give_up(recorder, 3)
    assert recorder.over and places(match) == [1, 1, 2, 2, 3] and match.who_won() == "North wins"
    rows = ScoreEntry.all_of(verified(parse(recorder.log.encode())))
    assert [(row.outcome, row.figures["team"]) for row in rows] == [
        *[("won", 1)] * 2,
        *[("lost", 2)] * 2,
        ("lost", 3),
    ]
    assert match.by_place == [1, 0, 3, 2, 4]


@GAMES
def test_teams_that_go_out_together_draw(game):
    recorder = match_in(game, [1, 1, 2])
    give_up(recorder, 0)
    match = give_up(recorder, 1, 2)
    assert [match.status(seat).outcome for seat in range(3)] == ["draw"] * 3
    assert match.who_won() == "A draw" and not match.winners


@GAMES
def test_a_bot_plays_on_for_a_person_on_its_team_but_not_for_bots_alone(game):
    recorder = match_in(game, [1, 1, 2, 3], bots=[1, 2, 3])
    match = give_up(recorder, 0)
    assert not recorder.over and match.seat_to_watch(0, 10_000) == 1
    match.put_out(1, recorder.log.clock)
    recorder.advance(recorder.log.clock + 1)
    assert recorder.over and match.who_won() == "The bots win"


def test_a_watcher_moves_on_to_an_ally_before_the_next_seat():
    match = give_up(match_in("tetris", [1, 2, 1]), 0)
    assert match.seat_to_watch(0, 10_000) == 2


def test_garbage_goes_only_to_other_teams():
    game = TetrisMatch(1, seats_in([1, 1, 2, 3]))
    for ms in (0, 1, 2):
        attack(game, 0, ms)
    assert waiting(game) == [0, 0, 8, 4]


def test_snakes_of_one_team_collide_and_that_is_no_knockout():
    for teams, knockouts in (([1, 1, 2], 0), ([1, 2, 2], 1)):
        match = snakes_from(".....b.. aaaaAb.. .....b.. .....B.. ccC.....", teams)
        match.tick()
        assert match.how_it_ended(0) == "ran into p1" and match.snakes[1].knockouts == knockouts


@pytest.mark.parametrize(("teams", "ever_strikes"), [([1, 2, 2], True), ([1, 1, 2], False)])
def test_a_snake_bot_strikes_a_shorter_rivals_head_but_never_an_allys(teams, ever_strikes):
    rows = ["." * 12] * 5 + ["aaaaaA*Bbb.."] + ["." * 12] * 8 + ["ccccccccC..."]
    match, mode = snakes_from(" ".join(rows), teams), games.find("snake").match_mode
    turns = [mode.seat_bot(seed, 0, 3).move(match, 0) for seed in range(20)]
    assert (None in turns) == ever_strikes


@pytest.mark.parametrize(
    ("wait_ms", "words"), [(0, "buried by p1"), (11_000, "hit the top")], ids=["soon", "much later"]
)
def test_a_top_out_is_put_down_to_garbage_that_has_just_risen(wait_ms, words):
    game = TetrisMatch(1, seats_in([0, 0]))
    attack(game, 1)
    catch_up(game, 600)
    game.act(600, "1 drop")
    catch_up(game, 600 + wait_ms)
    while game.is_in(0):
        game.act(600 + wait_ms, "1 drop")
    assert game.how_it_ended(0) == words


@GAMES
def test_a_seat_that_was_given_up_says_so(game):
    assert give_up(match_in(game, [0, 0]), 1).how_it_ended(1) == "gave up"


@pytest.mark.parametrize(
    ("options", "teams"),
    [
        ({"bots": 3, "teams": 2}, [1, 1, 2, 2]),
        ({"bots": 1, "players": 2, "teams": 2}, [1, 1, 2]),
        ({"bots": 7, "teams": 3}, [1, 1, 1, 2, 2, 2, 3, 3]),
        ({"bots": 4, "teams": 4}, [1, 1, 2, 3, 4]),
    ],
)
def test_seats_on_one_terminal_are_shared_out_in_order(options, teams):
    recorder = recorder_of("snake", "versus", options=options)
    assert [seat.team for seat in recorder.game.seats] == teams


def test_teams_of_one_seat_each_are_refused():
    with pytest.raises(UsageError, match="3 teams need more than 3 seats"):
        games.find("tetris").match_mode.checked({"bots": 2, "teams": 3})


def test_a_series_shares_the_ladder_and_teams_are_on_none():
    def table(**options):
        return ScoreTableId.of(setup_of("tetris", "versus", options={"bots": 3, **options}))

    assert table(series=3) == table() and table().ranking is BY_SECOND_LADDER
    assert table(teams=2, series=3) == table(teams=2) and table(teams=2).ranking is BY_TIME


def test_people_who_are_all_on_one_team_win_nothing_in_the_table():
    for teams, is_ranked in (([1, 1, 2], False), ([1, 2, 2], True)):
        recorder = match_in("tetris", teams, bots=[2])
        give_up(recorder, 0, 1)
        assert ScoreEntry.of(recorder.log, recorder.status()).ranked == is_ranked


@pytest.mark.parametrize(
    ("wins", "words", "following"),
    [
        ((), "p0 leads 1-0, first to 3", (1, 0, 0)),
        ((0, 1, 0), "Tied at 1-1, first to 3", (1, 1, 0)),
        ((0, 2, 1), "p1 leads 2-1-1, first to 3", (1, 2, 1)),
        ((2, 0, 1), "p0 wins the series 3-1", ()),
    ],
)
def test_a_series_counts_each_win_and_starts_anew_when_it_is_won(wins, words, following):
    fields = {"seats": seats_in([0, 0, 0]), "options": {"series": 3}, "wins": wins}
    recorder = recorder_of("snake", "versus", **fields)
    match, setup = give_up(recorder, 1, 2), parse(recorder.log.encode()).setup
    assert series.series_of(setup, match).in_words() == words
    assert recorder.mode.next_round(setup, match).wins == following


@pytest.mark.parametrize(
    ("wins", "words"),
    [((), "The bots lead 1-0, first to 2"), ((1, 1, 1, 0), "The bots win the series 2-1")],
)
def test_bots_that_outlast_the_people_can_win_a_series(wins, words):
    recorder = recorder_of("tetris", "versus", options={"bots": 3, "series": 2}, wins=wins)
    assert series.series_of(recorder.log.setup, give_up(recorder, 0)).in_words() == words


def test_a_draw_is_a_win_for_nobody():
    recorder = recorder_of("snake", "versus", seats=seats_in([0, 0]), options={"series": 2})
    assert recorder.mode.next_round(recorder.log.setup, give_up(recorder, 0, 1)).wins == (0, 0)


@pytest.mark.parametrize(
    ("teams", "wins", "words"),
    [
        ([1, 5], None, "team must be a number"),
        ([1, "2"], None, "team must be a number"),
        ([1, 0], None, "every seat needs one"),
        ([2, 2], None, "two or more"),
        ([1, 2], [2, 0], "'wins'"),
        ([1, 2], [1], "'wins'"),
        ([1, 2], ["1", 0], "'wins'"),
        ([1, 2], 1, "'wins'"),
    ],
)
def test_a_header_with_bad_teams_or_wins_is_refused(teams, wins, words):
    setup = setup_of("tetris", "versus", seats=seats_in(teams), options={"series": 2})
    header = json.loads(GameLog(setup).header()) | ({"wins": wins} if wins else {})
    with pytest.raises(GameLogError, match=words):
        parse(json.dumps(header).encode())


def test_a_log_with_no_teams_is_written_as_it_always_was():
    data = (DATA / "matches" / "tetris-room.log").read_bytes()
    assert parse(data).header().encode() == data.splitlines(keepends=True)[0]


@GAMES
def test_a_recorded_team_match_still_gives_its_places(game):
    match = verified(parse((DATA / "matches" / f"{game}-teams.log").read_bytes())).game
    assert places(match) == RECORDED_PLACES[game]


def test_each_view_shows_who_is_on_whose_side():
    tetris = drawn(match_in("tetris", [1, 1, 2, 3]))
    assert all(words in tetris for words in ("Team North", "p1 ally", "S:p2", "E:p3"))
    snake = drawn(match_in("snake", [1, 1, 2]), look=Appearance(ascii=True, theme="mono"))
    assert all(words in snake for words in ("You, North", "N #2 p1", "S #3 p2"))
