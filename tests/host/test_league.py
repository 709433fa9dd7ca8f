"""The league is what the stored matches give, whatever has been done to them."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from arcade.core.clock import utc_month, utc_timestamp
from arcade.core.progress import unreported
from arcade.core.setup import Seat
from arcade.store import league_reader, scores
from arcade.store.league import League
from arcade.store.league_reader import LeagueReader
from arcade.store.rating import RatedMatch, rated
from arcade.store.records import ScoreEntry
from tests.support.games import DATA
from tests.support.players import keep_match, match_between

PLAYERS = "ada", "bob", "cy", "dee"


@pytest.fixture(autouse=True)
def keys(here, there, monkeypatch):
    monkeypatch.setattr(scores, "_ROWS_A_PART", 3)  # so that matches lie across the parts
    for name in PLAYERS:
        here.name_for(name, f"key of {name}"), there.name_for(name, f"key of {name}")


def play(folder, *matches):
    """Each is the minute at which it began, and its winner and losers."""
    return [
        keep_match(folder.scores, *names, date=f"2026-01-02T03:{minute:02}:00Z")
        for minute, *names in matches
    ]


def table_of(league, month=""):
    rows = league.rows("tetris", month)
    return [(row.player, row.rating, row.matches, row.wins, row.against) for row in rows]


def read(folder):
    return LeagueReader(folder.scores).read(unreported)


def after(*matches):
    """Each is its sides, the best first, and a side is a string of names."""
    listed = [
        RatedMatch(n, str(n), "tetris", "", list(map(str.split, sides)), list(range(len(sides))))
        for n, sides in enumerate(matches)
    ]
    return rated(League(), listed, "2026-01", unreported)


def rating_of(league, player):
    return league.row_of(player, "tetris").rating


def test_a_win_moves_two_ratings_and_is_counted_head_to_head(here):
    play(here, (0, "ada", "bob"))
    ada, bob = read(here).rows("tetris")
    assert (ada.player, ada.rating, ada.last_change, ada.wins) == ("ada", 1563, 63, 1)
    assert (bob.player, bob.rating, bob.last_change, bob.wins) == ("bob", 1437, -63, 0)
    assert (str(ada.against["bob"]), str(bob.against["ada"])) == ("1-0", "0-1")
    assert not read(here).rows("snake")


def test_a_draw_is_no_win():
    draw = RatedMatch(0, "", "tetris", "", [["ada"], ["bob"]], [1, 1])
    ada = rated(League(), [draw], "2026-01", unreported).row_of("ada", "tetris")
    assert (ada.rating, ada.wins, str(ada.against["bob"])) == (1500, 0, "0-0-1")


@pytest.mark.parametrize(
    "seats",
    [
        ["ada", "guest~12345678"],
        ["ada", "bob", "nobody's key"],
        ["ada", Seat("bob", share=50)],
        ["ada", "ada"],
    ],
    ids=["guest", "no key", "handicap", "one player"],
)
def test_only_matches_between_people_with_keys_and_no_handicap_are_rated(here, seats):
    play(here, (0, *seats))
    assert here.players and not read(here).tables


def test_a_match_with_a_bot_in_it_is_not_rated(here):
    recorder = match_between("ada", "bob", Seat("Bot A", level=1))
    recorder.act("1 leave"), recorder.advance(2000)
    first, other = ScoreEntry.all_of(recorder)
    here.scores.add(first, recorder.log.encode(), other)
    assert here.ranked == [True, True] and not read(here).tables


def test_a_team_wins_together_and_allies_are_not_head_to_head(here):
    play(here, (0, *[Seat(name, team=1 + n // 2) for n, name in enumerate(PLAYERS)]))
    league = read(here)
    assert [row.player for row in league.rows("tetris") if row.wins] == ["ada", "bob"]
    assert rating_of(league, "ada") == rating_of(league, "bob") > 1500 > rating_of(league, "cy")
    assert list(league.row_of("ada", "tetris").against) == ["cy", "dee"]


def test_a_player_is_new_for_ten_matches():
    for count, is_new in ((9, True), (10, False)):
        assert after(*[("ada", "bob")] * count).row_of("ada", "tetris").is_new == is_new


def test_this_month_starts_everybody_afresh_but_nobody_is_new_again(here):
    play(here, *[(minute, "ada", "bob") for minute in range(10)])
    keep_match(here.scores, "bob", "ada", date=utc_timestamp())
    league = read(here)
    assert [row[:3] for row in table_of(league, utc_month())] == [
        ("bob", 1563, 1),
        ("ada", 1437, 1),
    ]
    assert [row.matches for row in league.rows("tetris")] == [11, 11]
    assert not any(row.is_new for row in league.rows("tetris", utc_month()))


@pytest.mark.parametrize("key_of", [lambda n: "same", str], ids=["one key", "a new key each time"])
def test_beating_fresh_keys_again_and_again_gains_little(key_of):
    assert rating_of(after(*[("ada", key_of(n)) for n in range(200)]), "ada") == 1600


def test_nor_does_much_pass_between_two_players_however_they_arrange_it():
    league = after(("bob", "ada"), *[("ada", "bob")] * 2000)
    assert 1650 < rating_of(league, "ada") <= 1700 and 1300 <= rating_of(league, "bob") < 1350


def test_the_limits_leave_the_order_true_and_the_best_above_any_such_gain():
    chance, matches = random.Random(1), []
    for _ in range(600):
        skills = sorted(chance.sample(range(8), 2), key=lambda skill: -chance.gauss(skill, 1.2))
        matches.append(list(map(str, skills)))
    rows = after(*matches).rows("tetris")
    assert [row.player for row in rows] == list("76543210") and rows[0].rating > 1750


def test_a_league_that_is_in_use_is_not_changed_by_the_next(here):
    reader = LeagueReader(here.scores)
    play(here, (0, "ada", "bob"))
    first = reader.read(unreported)
    before = repr(table_of(first))
    assert reader.read(unreported) is first
    play(here, (1, "ada", "bob"))
    assert reader.read(unreported) is not first and repr(table_of(first)) == before


def test_a_new_match_is_rated_without_the_others_being_rated_again(here, monkeypatch):
    reader, counts = LeagueReader(here.scores), []

    def counting(league, matches, month, report):
        counts.append(len(matches))
        return rated(league, matches, month, report)

    monkeypatch.setattr(league_reader, "rated", counting)
    play(here, (0, "ada", "bob"), (1, "cy", "bob"), (5, "cy", "ada"))
    reader.read(unreported)
    here.play("eve", "a new key")
    play(here, (2, "dee", "bob"))  # earlier than the last, but between other players
    assert table_of(reader.read(unreported)) == table_of(read(here))
    assert counts[:2] == [3, 1]


MATCHES = (0, "ada", "bob"), (1, "cy", "bob", "ada"), (2, "dee", "cy"), (3, "bob", "dee")


def expected(there, *matches):
    play(there, *matches)
    return table_of(read(there))


@pytest.fixture
def running(here):
    """The league of a host that has read the matches before they are changed."""
    play(here, *MATCHES)
    reader = LeagueReader(here.scores)
    assert len(reader.read(unreported).rows("tetris")) == 4

    def league_now():
        table = table_of(reader.read(unreported))
        assert table == table_of(read(here))
        return table

    return league_now


def test_a_removed_match_never_happened_until_it_is_restored(running, there, cli):
    before = running()
    cli("admin", "remove", 3)
    assert running() == expected(there, MATCHES[0], *MATCHES[2:])
    cli("admin", "restore", 3)
    assert running() == before


def test_a_banned_player_never_played_and_the_others_keep_their_order(running, there, cli):
    before = running()
    cli("admin", "ban", "bob")
    assert running() == expected(there, (1, "cy", "ada"), MATCHES[2])
    cli("admin", "unban", "bob")
    assert running() == before


def test_a_ban_takes_a_whole_team_match_out(here, cli):
    play(here, (0, *[Seat(name, team=1 + n // 2) for n, name in enumerate(PLAYERS)]))
    cli("admin", "ban", "dee")
    assert not read(here).tables


def test_a_link_makes_one_player_and_drops_what_they_won_from_themselves(running, here, there):
    here.registry.link("cy", "key of dee")
    assert running() == expected(there, *MATCHES[:2], (3, "bob", "cy"))


def test_a_new_name_takes_its_rating_along(running, cli):
    before = running()
    cli("admin", "rename", "ada", "eve")
    assert [row[:4] for row in running()] == [
        ("eve" if name == "ada" else name, *figures) for name, *figures, _ in before
    ]


def test_a_key_that_is_given_later_brings_its_matches_in(running, here, there):
    play(here, (4, "eve", "ada"))
    assert len(running()) == 4
    here.registry.link("eve", "key of eve"), there.name_for("eve", "key of eve")
    assert running() == expected(there, *MATCHES, (4, "eve", "ada"))


def test_two_hosts_that_have_merged_both_ways_have_one_league(running, here, there, cli):
    play(there, (0, "dee", "cy"), (2, "bob", "ada"))
    cli("scores", "--import", there.path)
    cli("scores", "--scores", there.path, "--import", here.path)
    assert running() == table_of(read(there)) and sum(row[2] for row in running()) == 13


def test_a_match_whose_rows_arrive_apart_is_rated_once_all_are_there(running, here, there):
    recorder = match_between("ada", "dee", date="2026-01-02T03:09:00Z")
    before = running()
    for row in ScoreEntry.all_of(recorder):
        assert running() == before
        here.scores.add_all([(row, recorder.log.encode())])
    assert running() == expected(there, *MATCHES, (9, "ada", "dee"))


def test_a_backup_that_is_put_back_is_read_anew(running, here, there):
    table = expected(there, *[(minute, "dee", "ada", "bob") for minute in range(10, 16)])
    shutil.copy(there.path / "scores.db", here.path / "scores.db")
    assert running() == table


@pytest.mark.parametrize("harm", ["date = 'x'", "merit = 'x'", "uid = uid || ' x'", "player = 7"])
def test_a_damaged_match_is_left_out(here, there, harm):
    play(here, *MATCHES)
    with closing(sqlite3.connect(here.path / "scores.db")) as db, db:
        db.execute(f"UPDATE scores SET {harm} WHERE id <= 2")
    assert table_of(read(here)) == expected(there, *MATCHES[1:])


def test_the_matches_of_a_released_folder_are_rated_and_it_is_not_changed(cli, tmp_path):
    old = shutil.copytree(DATA / "host-b97a96f", tmp_path / "old")
    rows = json.loads(cli("league", "--json", "--scores", old)[1])
    assert [(row["player"], row["rating"]) for row in rows] == [("bob", 1563), ("polite", 1437)]
    assert (old / "scores.db").read_bytes() == (DATA / "host-b97a96f" / "scores.db").read_bytes()


def test_a_handicap_in_an_older_file_is_found_in_its_log(here, cli):
    play(here, (0, "ada", Seat("bob", share=25)), (1, "cy", "dee"))
    with closing(sqlite3.connect(here.path / "scores.db")) as db:
        db.executescript("DROP TABLE game_accounts; DROP TABLE unchecked; DROP INDEX by_seed")
        db.executescript("DROP TABLE room_seats; PRAGMA user_version = 3")
    rows = json.loads(cli("scores", "--json")[1])
    assert [row["handicaps"] for row in rows] == [[100, 25]] * 2 + [[100, 100]] * 2
    assert rows[0]["match"] == rows[1]["match"] != rows[2]["match"] == rows[3]["match"]
    assert [row.player for row in read(here).rows("tetris")] == ["cy", "dee"]


def test_arcade_league_prints_it(here, cli):
    assert "No rated match yet" in cli("league")[1] and cli("league", "--json")[1] == "[]\n"
    play(here, (0, "ada", "bob"))
    keep_match(here.scores, "cy", "ada", date=utc_timestamp())
    month, all_time = cli("league", "--name", "ada")[1].split("\n\n")
    assert "bob" not in month and "all time" in all_time
    assert all_time.splitlines()[-1].split() == ["3", "bob", "1437", "new", "1", "0", "1-0"]
    cy, ada, bob = json.loads(cli("league", "tetris", "--json")[1])
    assert (cy["game"], cy["place"], cy["player"], cy["matches"]) == ("tetris", 1, "cy", 1)
    assert cy["new"] and cy["rating"] > ada["rating"] > bob["rating"]
    assert cy["this_month"] == {"rating": 1563, "matches": 1, "wins": 1} and not bob["this_month"]
    assert ada["against"]["cy"] == {"won": 0, "lost": 1, "drawn": 0}
    assert cli("league", "snake", "--json")[1] == "[]\n" and cli("league", "chess")[0] == 2


def test_without_the_extra_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setattr("arcade.cli.serve_extra.find_spec", lambda name: None)
    status, _, errors = cli("league")
    assert status == 1 and "needs the serve extra" in errors


@pytest.fixture
def saved(here, monkeypatch):
    """The file of a checkpoint, as a host leaves it."""
    play(here, *MATCHES)
    reader, path = LeagueReader(here.scores), here.path / "host" / "league.jsonl"
    reader.read(unreported), reader.save_if_worth_it(unreported)
    assert not path.exists()
    monkeypatch.setattr(league_reader, "MATCHES_A_CHECKPOINT", len(MATCHES))
    reader.save_if_worth_it(unreported)
    return path


def test_a_start_goes_on_from_the_checkpoint(saved, here, there, monkeypatch):
    table, counts = expected(there, *MATCHES, (9, "ada", "dee")), []
    play(here, (9, "ada", "dee"))
    monkeypatch.setattr(
        league_reader, "rated", lambda *given: counts.append(len(given[1])) or rated(*given)
    )
    assert table_of(read(here)) == table and counts == [1]


def test_a_checkpoint_of_another_past_is_not_used(saved, here, there, cli):
    cli("admin", "remove", 1)
    assert table_of(read(here)) == expected(there, *MATCHES[1:])


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"",
        lambda data: b"\xff" + data,
        lambda data: b"".join(data.splitlines(keepends=True)[:-1]),
        lambda data: data.replace(b'"skill": 1', b'"skill": "x", "y": 1'),
        lambda data: data.replace(b"[1,", b"[2,", 1).replace(b'"skill": 1', b'"skill": 2'),
    ],
    ids=["empty", "no UTF-8", "cut short", "a word", "another format"],
)
def test_nor_is_one_that_is_damaged(saved, here, there, harm):
    saved.write_bytes(harm(saved.read_bytes()))
    assert table_of(read(here)) == expected(there, *MATCHES)
