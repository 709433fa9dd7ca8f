"""The score tables on the screen."""

import json
import re

from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished, keep
from tests.support.tables import GAME, SPRINT, add, bars


def index(**how):
    return Player(**how).open("Scores", "high scores")


def test_a_table_shows_each_players_best_once_and_a_key_shows_all(scores, cli):
    add(scores, GAME, [{"score": 700}, {"score": 900}, {"score": 800, "player": "bob"}])
    add(scores, GAME, [{"score": 0, "player": "eve"}])
    ada = index().keys("enter").sees(" 1  ada", " 2  bob").sees_no(" 700 ", " eve ")
    ada.keys("a").sees(" 3  ada", " -  eve")
    assert len(cli("scores")[1].splitlines()) == len(json.loads(cli("scores", "--json")[1])) == 4


def test_the_index_opens_on_the_table_last_played(scores):
    index().sees("No high scores yet").keys("enter", "esc").sees("> high scores")
    for game in (finished("snake", "wrap"), SPRINT, finished("snake", "maze")):
        keep(scores, game)
    keep(scores, finished("snake", "wrap"))
    keep(scores, finished("snake", "classic", player="bob"))
    ada = index().sees("> Snake wrap", "Tetris sprint")
    ada.keys("enter", "right").sees("Tetris sprint", "Player").keys("esc").sees("> Tetris sprint")
    ada.click("Snake maze").click("Snake maze").sees("Snake maze", "Player")


def test_an_own_maze_goes_by_its_files_name_and_is_known_by_its_picture(tmp_path, cli):
    for name in ("first.txt", "second.txt"):
        (tmp_path / name).write_text("#..>.#")
        Player(f"snake --level '{tmp_path / name}'").keys("d").wait(2000)
    index().sees("Snake maze: second.txt").sees_no("first.txt")
    assert "Snake maze: second.txt" in cli("scores")[1] and cli("replay", 1, "--verify")[0] == 0
    (table,) = {row["table"] for row in json.loads(cli("scores", "--json")[1])}
    assert re.fullmatch("Snake maze, level [0-9a-f]{8}", table)


def test_a_player_pages_through_all_their_games_and_opens_any(scores):
    add(scores, GAME, [{"score": 1000 + n} for n in range(500)] + [{"player": "bob"}])
    ada = Player().open("Scores", "your games").sees("Games of ada", "1499 points", "1 of 500")
    for _ in range(12):
        ada.keys("pagedown")
        assert len(re.findall(r"Snake normal: large board +1\d\d\d", ada.screen)) == 20
    assert re.search("Date +Game +Result", ada.screen)
    ada.keys("end").sees("1000", "500 of 500").keys("enter").sees("seek").keys("q").sees("1000")


def test_the_chart_has_an_axis_tells_close_times_apart_and_shows_other_figures(scores):
    add(scores, SPRINT, [{"ms": ms} for ms in (24_400, 24_900, 25_500, 95_000)])
    ada = index().keys("enter").sees("Time, oldest first", "24.4 s+", "25.5 s+")
    assert len(set(bars(ada.screen)[:3])) == 3
    ada.keys("c").sees("Pieces per second, oldest").keys("c").sees(
        "Pieces with wasted keys, oldest"
    )
    ada.keys("c").sees("Time, oldest")


def test_in_a_low_window_the_chart_takes_turns_with_the_table(scores):
    add(scores, GAME, [{"score": 10}, {"score": 30}])
    ada = index(size=(40, 16)).keys("enter").sees_no("oldest first")
    ada.keys("c").sees("Score, oldest first", "30+").keys("c").sees_no("oldest first")


def test_a_newer_versions_table_and_a_missing_replay_are_no_crash(scores):
    scores.add(entry_of(GAME, table=ScoreTableId("pong", "zen"), score=5), None)
    index().keys("enter", "c", "enter").sees("Pong zen", "has no replay")


def test_a_damaged_score_file_is_named_and_the_games_still_play(folder):
    folder.mkdir()
    (folder / "scores.db").write_text("junk")
    ada = Player().sees(" scores.db is damaged").open("Scores", "high scores").sees("damaged")
    ada.keys("x", "home", "enter").sees("Move to start")


def test_the_index_reads_only_the_tables_near_those_that_it_shows(scores, monkeypatch):
    row = entry_of(GAME)
    tables = [row.table._replace(options=f"speed {number:03}") for number in range(300)]
    rows = [row._replace(uid=str(n), table=table, score=1000 + n) for n, table in enumerate(tables)]
    scores.add_all((row, None) for row in rows)
    ada, read, top = Player().go_to("Scores", "high scores"), [], ScoreStore.top
    monkeypatch.setattr(ScoreStore, "top", lambda *args: read.append(args) or top(*args))
    ada.keys("enter").sees("1299", "1290")
    assert len(read) < 100
    ada.keys("home").sees("1000", "1010")


def test_a_players_list_of_games_says_how_each_match_ended():
    Player("tetris --mode versus --seed 5").wait(4000).top_out()
    Player("snake --mode versus --players 2 --seed 1").keys("up").wait(6000).sees("Player 1 wins")
    screen = Player().open("Scores", "your games").screen
    assert re.search(r"Tetris versus +lost to level 1", screen)
    assert re.search(r"Snake versus: 2 players, no bots +won", screen)


def test_a_table_offers_charts_only_to_a_player_who_has_some(scores):
    add(scores, GAME, [{"score": 100}])
    Player().open("Scores", "high scores").keys("enter").sees("next chart")
    Player(name="bob").open("Scores", "high scores").keys("enter").sees("ada").sees_no("chart")
