"""The league is what the stored matches give, whatever has been done to them."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from arcade.core.progress import unreported
from arcade.host.league import room_results
from arcade.host.league.reader import LeagueReader
from arcade.kit.setup import Seat
from arcade.scores.entries import ScoreEntry
from arcade.scores.for_hosts import room_matches
from tests.support.games import DATA
from tests.support.players import bring_to_version, in_teams, keep_match, match_between

PLAYERS = "ada", "bob", "cy", "dee", "flo"


@pytest.fixture(autouse=True)
def keys(here, there, monkeypatch, set_time):
    set_time("2026-01-03 12:00")
    monkeypatch.setattr(room_matches, "_ROWS_A_PART", 3)  # so that matches lie across the parts
    for name in PLAYERS:
        here.name_for(name, f"key of {name}"), there.name_for(name, f"key of {name}")


def play(folder, *matches, **fields):
    """Each is the minute at which it began, and its winner and losers."""
    return [
        keep_match(folder.scores, *names, date=f"2026-01-02T03:{minute:02}:00Z", **fields)
        for minute, *names in matches
    ]


def table_of(league):
    against = partial(league.opponents_of, game="tetris", month="")
    rows = league.rows("tetris")
    return [(row.player, row.rating, row.played, row.won, against(row.player_id)) for row in rows]


def read(folder):
    return LeagueReader(folder.scores).read(unreported)


def test_a_win_moves_two_ratings_and_is_counted_head_to_head(here):
    play(here, (0, "ada", "bob"))
    league = read(here)
    assert table_of(league) == [
        ("ada", 1559, 1, 1, {"bob": (1, 0, 0)}),
        ("bob", 1441, 1, 0, {"ada": (0, 1, 0)}),
    ]
    ada, bob = map(here.registry.players.id_of, ("ada", "bob"))
    assert list(league.known_changes.values()) == [{ada: (1500, 1559), bob: (1500, 1441)}]
    assert not league.rows("snake")


@pytest.mark.parametrize(
    "seats",
    [
        ["ada", "guest~12345678"],
        ["ada", "bob", "nobody's key"],
        ["ada", Seat("bob", share=50)],
        ["ada", "ada"],
        in_teams("ada bob cy", "dee flo"),
    ],
    ids=["guest", "no key", "handicap", "one player", "3 v 2"],
)
def test_only_matches_between_people_with_keys_and_no_handicap_are_rated(here, seats):
    play(here, (0, *seats))
    assert here.players and not read(here).rows("tetris")


def test_a_match_with_a_bot_in_it_is_not_rated(here):
    recorder = match_between("ada", "bob", Seat("Bot A", level=1))
    recorder.act("1 leave"), recorder.advance(2000)
    first, other = ScoreEntry.all_of(recorder)
    here.scores.add(first, recorder.log.encode(), other)
    assert here.ranked == [True, True] and not read(here).rows("tetris")


def test_a_team_wins_together_and_allies_are_not_head_to_head(here):
    play(here, (0, *in_teams("ada bob", "cy dee")))
    ada, bob, cy, dee = table_of(read(here))
    assert ada[1:4] == bob[1:4] == (1547, 1, 1) and cy[1:4] == dee[1:4] == (1453, 1, 0)
    assert list(ada[4]) == ["cy", "dee"]


def test_giving_up_is_a_loss_though_the_team_wins(here):
    play(here, (0, *in_teams("ada bob", "cy dee")), gave_up=[1])
    assert [row[:4] for row in table_of(read(here))] == [
        ("ada", 1566, 1, 1),
        ("bob", 1475, 1, 0),
        ("cy", 1475, 1, 0),
        ("dee", 1475, 1, 0),
    ]
    assert "bob" not in table_of(read(here))[0][4]


def test_a_league_that_is_in_use_is_not_changed_by_the_next(here):
    reader = LeagueReader(here.scores)
    play(here, (0, "ada", "bob"))
    first = reader.read(unreported)
    before = repr(table_of(first))
    assert reader.read(unreported) is first
    play(here, (1, "ada", "bob"))
    assert reader.read(unreported) is not first and repr(table_of(first)) == before


def test_a_new_match_is_added_without_the_others_being_read_again(here, monkeypatch):
    reader, starts, real = LeagueReader(here.scores), [], room_results.read
    monkeypatch.setattr(
        room_results, "read", lambda *given: starts.append(given[1]) or real(*given)
    )
    play(here, (0, "ada", "bob"), (1, "cy", "bob"), (5, "cy", "ada"))
    reader.read(unreported)
    here.play("eve", "a new key")
    play(here, (2, "dee", "bob"))
    assert table_of(reader.read(unreported)) == table_of(read(here))
    assert starts[:2] == [0, 6]


def test_a_new_name_is_shown_without_a_match_being_read_again(here):
    play(here, *MATCHES)
    reader = LeagueReader(here.scores)
    before = reader.read(unreported)
    here.registry.change_own_name("ada", "eve")
    after = reader.read(unreported)
    assert after.table("tetris") is before.table("tetris")
    assert {row.player for row in after.rows("tetris")} == {"eve", "bob", "cy", "dee"}


def test_a_wrong_clock_changes_no_rating_and_hides_no_change(here, there, set_time):
    reader = LeagueReader(here.scores)
    ada, bob = map(here.registry.players.id_of, ("ada", "bob"))
    set_time("2031-05-05 12:00")
    keep_match(here.scores, "ada", "bob", date="2031-05-05T12:00:00Z")
    reader.read(unreported)
    set_time("2026-01-03 12:00")
    play(here, (0, "bob", "ada"))
    league = reader.read(unreported)
    assert table_of(league) == expected(there, (0, "ada", "bob"), (1, "bob", "ada"))
    assert [row[:2] for row in league.rows("tetris", "2026-01")] == [(bob, 1559), (ada, 1441)]
    assert league.known_changes[league.matches[-1].uid][bob] == (1441, 1500)


def test_the_league_file_of_an_earlier_release_is_not_believed(here):
    play(here, (0, "ada", "bob"))
    before = table_of(read(here))
    row = {"player": "bob", "skill": 2500.0}
    (here.path / "host" / "league.jsonl").write_text(json.dumps(["tetris", "", row]))
    assert table_of(read(here)) == before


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
    play(here, (0, *in_teams("ada bob", "cy dee")))
    cli("admin", "ban", "dee")
    assert not read(here).rows("tetris")


def test_a_link_makes_one_player_and_drops_what_they_won_from_themselves(running, here, there):
    here.registry.link("cy", "key of dee")
    assert running() == expected(there, *MATCHES[:2], (3, "bob", "cy"))


def test_a_new_name_takes_its_rating_along(running, cli):
    before = running()
    cli("admin", "rename", "ada", "eve")
    assert {row[:4] for row in running()} == {
        ("eve" if name == "ada" else name, *figures) for name, *figures, _ in before
    }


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


@pytest.mark.parametrize("harm", ["date = 'x'", "merit = 'x'", "uid = uid || ' x'", "player = 77"])
def test_a_damaged_match_is_left_out(here, there, harm):
    play(here, *MATCHES)
    with closing(sqlite3.connect(here.path / "scores.db")) as db, db:
        db.execute(f"UPDATE scores SET {harm} WHERE id <= 2")
    assert table_of(read(here)) == expected(there, *MATCHES[1:])


def test_the_matches_of_a_released_folder_are_rated_and_it_is_not_changed(cli, tmp_path):
    old = shutil.copytree(DATA / "host-b97a96f", tmp_path / "old")
    rows = json.loads(cli("league", "--json", "--scores", old)[1])
    assert [(row["player"], row["rating"]) for row in rows] == [("bob", 1559), ("polite", 1441)]
    assert (old / "scores.db").read_bytes() == (DATA / "host-b97a96f" / "scores.db").read_bytes()


def test_a_handicap_in_an_older_file_is_found_in_its_log(here, cli):
    play(here, (0, "ada", Seat("bob", share=25)), (1, "cy", "dee"))
    path = here.path / "scores.db"
    newest = path.rename(here.path / "newest.db")
    bring_to_version(3, path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("ATTACH ? AS newest", (str(newest),))
        db.executescript(
            """INSERT INTO boards VALUES (1, 'tetris', 'versus', 'in rooms', 0);
            INSERT INTO logs SELECT * FROM newest.logs;
            INSERT INTO scores SELECT * FROM newest.scores;
            UPDATE scores SET player = (SELECT name FROM newest.players WHERE id = player)"""
        )
    rows = json.loads(cli("scores", "--json")[1])
    assert [row["handicaps"] for row in rows] == [[100, 25]] * 2 + [[100, 100]] * 2
    assert rows[0]["match"] == rows[1]["match"] != rows[2]["match"] == rows[3]["match"]
    assert [row.player for row in read(here).rows("tetris")] == ["cy", "dee"]


def test_a_team_match_with_a_damaged_log_is_still_rated_after_the_migration(here):
    shutil.copy(DATA / "scores-4-teams.db", here.path / "scores.db")
    with closing(sqlite3.connect(here.path / "scores.db")) as db, db:
        db.execute("UPDATE logs SET log = 'x'")
    assert read(here).row_of(here.registry.players.id_of("ada"), "tetris").played == 2


@pytest.mark.parametrize("is_migrated", [False, True])
def test_who_gave_up_in_a_version_4_file_is_found_in_its_logs(cli, here, is_migrated):
    """In it, North wins after bob gives up, ada beats cy, and three beat two."""
    shutil.copy(DATA / "scores-4-teams.db", here.path / "scores.db")
    if is_migrated:
        here.scores.create()
    rows = json.loads(cli("league", "--json")[1])
    assert [(row["player"], row["wins"], row["losses"]) for row in rows] == [
        ("ada", 2, 0),
        ("bob", 0, 1),
        ("dee", 0, 1),
        ("cy", 0, 2),
    ]
    handicaps = [row["handicaps"] for row in json.loads(cli("scores", "--json")[1])]
    assert handicaps == [[100] * 4] * 4 + [[100] * 2] * 2 + [[100] * 5] * 5 and here.verifies(cli)
