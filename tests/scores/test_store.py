import sqlite3

import pytest

from arcade import games
from arcade.kit.matches.scoring import BY_LADDER
from arcade.kit.rankings import BY_SCORE, BY_TIME
from arcade.scores.standing import verdict
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.scores.tables import rows
from tests.support.games import (
    ENDING_MODES,
    TETRIS_ROOMS,
    entry_of,
    finished,
    keep,
    recorder_of,
)

GAME = finished()
SPRINT = ScoreTableId("tetris", "sprint", BY_TIME)


def add(scores, uid, **changes):
    return scores.add(entry_of(GAME, uid=str(uid), **changes), b"")


def verdicts(scores, results, **changes):
    standings = [add(scores, n, **changes | result) for n, result in enumerate(results)]
    return [verdict(standing) for standing in standings]


def test_the_originals_three_verdicts(scores):
    results = [{"score": score} for score in (0, 300, 300, 120, 301)]
    assert verdicts(scores, results, table=ScoreTableId("tetris", "classic")) == [
        "Matched the record",
        "New record: 300",
        "Matched the record",
        "180 behind the record",
        "New record: 301",
    ]


def test_in_a_race_lower_is_better_and_only_a_finish_ranks(scores):
    lost = {"ms": 5, "outcome": "lost", "ranked": False}
    times = [lost, {"ms": 61_250}, {"ms": 61_251}, {"ms": 61_250}, {"ms": 9000}]
    assert verdicts(scores, times, table=SPRINT, outcome="won") == [
        "Not finished",
        "New record: 1:01.2",
        "0.001 s behind the record",
        "Matched the record",
        "New record: 0:09.0",
    ]
    assert not entry_of(finished("tetris", "sprint", bot_ms=0)).ranked


def test_place_and_own_best(scores):
    for uid, (player, score) in enumerate([("ada", 50), ("bob", 90), ("bob", 40), ("bob", 10)]):
        add(scores, uid, player=player, score=score)
    standing = add(scores, "last", player="ada", score=40)
    assert (standing.place, standing.places, standing.own_best, standing.record) == (2, 2, 50, 90)
    history = scores.history(standing.entry.table, "bob", 2)
    assert (history.games, [entry.score for entry in history.recent]) == (3, [40, 10])


def test_a_table_has_each_players_oldest_best_once_and_no_game_without_points(scores):
    results = [("ada", 50), ("bob", 90), ("ada", 90), ("bob", 90), ("eve", 0), ("ada", 70)]
    for uid, (player, score) in enumerate(results):
        table = add(scores, uid, player=player, score=score).entry.table
    assert [one[:3] for one in scores.leaders(table)] == [(2, "bob", 90), (3, "ada", 90)]
    assert scores.ids_in(table) == [2, 3, 4, 6, 1, 5]


def test_a_game_is_stored_once_and_keeps_its_verdict(scores):
    first = add(scores, "a", score=10)
    add(scores, "b", score=99)
    assert add(scores, "a", score=10)[:4] == first[:4] and len(scores.entries()) == 2


def test_a_chosen_seed_is_kept_but_not_ranked(scores):
    standing = keep(scores, finished(deal="chosen"))
    assert scores.entries() == [standing.entry] and scores.top(standing.entry.table) == []
    assert standing.entry.score > 0 and verdict(standing) == ""


@pytest.mark.parametrize(("game", "mode"), ENDING_MODES)
def test_only_the_classic_modes_say_that_no_points_match_an_empty_table(scores, game, mode):
    table = ScoreTableId(game, mode)
    expected = "Matched the record" if mode == "classic" else ""
    assert verdicts(scores, [{"score": 0}], table=table) == [expected]


def test_a_daily_game_is_judged_by_the_players_earlier_games(scores):
    def daily(day, score, player="ada", options=""):
        table = ScoreTableId(
            "snake", "normal", BY_SCORE, options.removesuffix(", "), f"2026-03-{day:02}"
        )
        return {"table": table, "score": score, "player": player, "deal": "daily"}

    results = [
        {"score": 900, "player": "eve"},
        daily(1, 800, "bob"),
        daily(1, 700, options="speed 9, "),
    ]
    results += [daily(1, 0), daily(2, 50), daily(3, 30), daily(4, 50), daily(5, 60), daily(5, 99)]
    results += [daily(5, 60), {"score": 100}, daily(6, 70)]
    assert verdicts(scores, results)[3:] == [
        "",
        "Your first result in this game",
        "20 behind your best",
        "Matched your best",
        "New personal best: 60",
        "",  # a later attempt, which is not ranked
        "",
        "800 behind the record",
        "30 behind your best",  # which is the ordinary game just before
    ]


def test_options_get_their_own_table_unless_they_are_the_default():
    definition = games.find("snake")
    assert definition.mode("classic").checked({"speed": 1, "size": "9x9"}) == {"size": "9x9"}
    assert entry_of(finished(options={"speed": 9})).table.name == "Snake normal, speed 9"


def test_a_ranked_daily_game_is_never_displaced(scores):
    daily = {"deal": "daily", "table": ScoreTableId("snake", "normal", BY_SCORE, day="2026-01-02")}
    add(scores, 1, score=20, date="2026-01-02T10:00:00Z", **daily)
    assert not add(scores, 2, score=99, date="2026-01-02T11:00:00Z", **daily).entry.ranked
    add(scores, 3, score=30, player="bob", **daily)
    add(scores, 4, score=10, date="2026-01-02T09:00:00Z", **daily)
    assert [entry.score for entry in scores.top(daily["table"])] == [30, 20]


def dropped(pieces, ms, mode="marathon", action="drop"):
    recorder = recorder_of("tetris", mode)
    recorder.advance(ms)
    for _ in range(pieces):
        recorder.act(action)
    return recorder


@pytest.mark.parametrize(
    ("pieces", "ms", "ranked"), [(9, 0, True), (10, 833, False), (10, 834, True)]
)
def test_ten_pieces_at_over_twelve_a_second_are_not_ranked(pieces, ms, ranked):
    entry = entry_of(dropped(pieces, ms))
    assert (entry.figures["pieces"], entry.ranked) == (pieces, ranked)


def test_a_rival_that_throws_its_pieces_away_gives_no_place():
    recorder = dropped(30, 0, "versus", "2 drop")
    recorder.advance(1)
    entry = entry_of(recorder)
    assert (entry.outcome, entry.ranked) == ("won", False)


def test_a_fast_game_that_has_its_place_already_still_verifies(scores, cli):
    recorder = dropped(30, 0)
    scores.add(entry_of(recorder, ranked=True), recorder.log.encode())
    assert cli("replay", 1, "--verify")[0] == 0


def test_names_stay_text_in_sql(scores):
    name = "x'); DROP TABLE scores;--"
    table = add(scores, 1, player=name, score=5).entry.table
    assert scores.top(table, player=name)[0].player == name


@pytest.fixture
def steps(monkeypatch):
    """One item for each step of SQLite's machine."""
    connect, counted = sqlite3.connect, []

    def counting_connect(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: counted.append(None), 1)
        return db

    monkeypatch.setattr(sqlite3, "connect", counting_connect)
    return counted


def test_judging_a_game_does_not_read_each_players_every_game(scores, steps):
    def steps_to_judge_after(numbers):
        earlier = [entry_of(GAME, uid=str(n), player=f"p{n % 5}", score=n) for n in numbers]
        scores.add_all((entry, None) for entry in earlier)
        steps.clear()
        assert add(scores, numbers.stop, player="p0", score=numbers.stop).place == 1
        return len(steps)

    among_few = steps_to_judge_after(range(20))
    among_many = steps_to_judge_after(range(100, 2000))
    assert 0 < among_many < 2 * among_few


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0)])
def test_of_equal_scores_the_earlier_game_goes_first_however_they_came_in(scores, order):
    games = [("ada", "01"), ("bob", "02"), ("ada", "03")]
    for uid in order:
        player, day = games[uid]
        table = add(
            scores, uid, player=player, score=50, date=f"2026-01-{day}T00:00:00Z"
        ).entry.table

    def uids(ids):
        return "".join(entry.uid for entry in scores.some(ids))

    assert uids([best.id for best in scores.leaders(table)]) == "01"
    assert uids([entry.id for entry in scores.top(table)]) == uids(scores.ids_in(table)) == "012"
    assert [entry.uid for entry in scores.latest_records(1)] == ["0"]
    assert [entry.uid for entry in scores.history(table, "ada", 9).recent] == ["0", "2"]


def test_a_match_in_a_room_gets_no_place_in_its_table(scores):
    standing = add(scores, 1, table=TETRIS_ROOMS, outcome="won", figures={"place": 1})
    assert (standing.entry.id, standing.place, standing.places) == (1, None, 0)


def test_of_equal_tallies_the_one_reached_first_goes_first_and_shows_its_latest(scores):
    losses = {"table": ScoreTableId("tetris", "versus", BY_LADDER), "outcome": "lost"}
    for uid, (player, day) in enumerate([("bob", 4), ("bob", 1), ("ada", 3), ("ada", 2)]):
        add(scores, uid, player=player, date=f"2026-01-0{day}T00:00:00Z", **losses)
    assert [tally[:2] for tally in scores.leaders(losses["table"])] == [(3, "ada"), (1, "bob")]


@pytest.mark.parametrize("ranked", [True, False])
def test_listing_the_tables_takes_steps_in_proportion_to_the_rows(tmp_path, cli, steps, ranked):
    def steps_to_list(scale):
        scores = ScoreStore(str(tmp_path / str(scale)))
        tables = [SPRINT._replace(options=str(number)) for number in range(7 * scale)]
        rows = [
            entry_of(GAME, uid=str(n), player=f"p{n % (50 * scale)}", table=table, ranked=ranked)
            for n, table in enumerate(tables * 30)
        ]
        scores.add_all((row, None) for row in rows)
        steps.clear()
        assert cli("scores", "--scores", scores.folder)[1].count("Player") == len(tables)
        return len(steps)

    assert steps_to_list(10) < 12 * steps_to_list(1)


def test_storing_a_daily_game_does_not_read_the_players_other_games(scores, monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*args, **how):
        db = connect(*args, **how)
        db.set_progress_handler(lambda: steps.append(1), 100)
        return db

    scores.add_all((entry_of(GAME, uid=str(n), seed=n), None) for n in range(5000))
    monkeypatch.setattr(sqlite3, "connect", counting)
    daily = finished(deal="daily", seed=20260102)
    assert not scores.has_played(daily.log.setup) and keep(scores, daily).entry.ranked
    assert len(steps) < 50  # hundreds of SQLite's steps; reading every row takes 5,000 or more


def test_json_rows_are_printed_before_the_last_are_read(scores, cli, capfd, monkeypatch):
    scores.add_all((entry_of(GAME, uid=str(n)), None) for n in range(1200))
    printed, select = [], rows.select

    def watching(*args):
        printed.append(len(capfd.readouterr().out))
        return select(*args)

    monkeypatch.setattr("arcade.scores.store.select", watching)
    assert cli("scores", "--json")[0] == 0 and printed[-1] > 0
