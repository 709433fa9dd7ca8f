"""What `arcade league` and `results` print: the tables, the months and the latest matches."""

import json

import pytest

from arcade.host.league import results
from arcade.kit.setup import Seat
from arcade.scores.entries import ScoreEntry
from tests.support.players import in_teams, keep_match, match_between

PLAYERS = "ada", "bob", "cy", "dee"


@pytest.fixture(autouse=True)
def keys(here, set_time):
    set_time("2026-03-10 12:00")
    for name in PLAYERS:
        here.name_for(name, f"key of {name}")


@pytest.fixture
def play(here):
    def on(day, *names, times=1, **fields):
        for _ in range(times):
            game_id = keep_match(here.scores, *names, date=f"{day}T12:00:00Z", **fields)
        return game_id

    return on


@pytest.fixture
def ssh(cli, monkeypatch):
    def run(command):
        monkeypatch.setenv("SSH_ORIGINAL_COMMAND", command)
        return cli("serve", "--forced-command")

    return run


def lines_of(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def listed(cli, *flags):
    return json.loads(cli("league", "--json", *flags)[1])


def test_with_no_match_it_says_so(cli, ssh):
    assert "No rated match yet" in cli("league")[1] and cli("league", "--json")[1] == "[]\n"
    assert ssh("results")[1] == "No match yet.\n" and ssh("results --json")[1] == "[]\n"


def test_a_table_has_played_won_and_lost_with_the_new_below(cli, play):
    play("2026-01-05", "ada", "bob", times=7), play("2026-01-06", "bob", "ada", times=3)
    play("2026-03-01", "cy", "ada")
    month, all_time = map(lines_of, cli("league", "--name", "ada")[1].split("\n\n"))
    assert month[0] == "Tetris league, March 2026"
    assert month[2:4] == ["1 ada 1441 few 1 0 1", "2 cy 1559 new 1 1 0 0 of 1"]
    assert all_time[1:5] == [
        "# Player Rating Played Won Lost You beat them",
        "1 ada 1516 11 7 4",
        "2 bob 1409 10 3 7 7 of 10",
        "3 cy 1574 new 1 1 0 0 of 1",
    ]
    assert all_time[5].startswith("new: under 10 matches")
    ada, bob, cy = listed(cli, "tetris")
    assert cy == {
        **{"game": "tetris", "place": 3, "player": "cy", "rating": 1574, "matches": 1, "wins": 1},
        **{"losses": 0, "new": True, "active": True, "last_played": "2026-03-01"},
        "this_month": {"rating": 1559, "matches": 1, "wins": 1, "losses": 0},
        "against": {"ada": {"won": 1, "lost": 0, "drawn": 0}},
    }
    assert not (ada["new"] or bob["this_month"])
    assert listed(cli, "snake") == [] and cli("league", "chess")[0] == 2


def test_the_table_explains_why_somebody_with_many_matches_is_new(cli, play):
    play("2026-01-05", "ada", "bob", times=12)
    assert "new: listed lower, because one side has always lost" in cli("league")[1]


def test_after_90_days_a_player_leaves_the_default_view(cli, play, set_time):
    play("2025-12-10", "ada", "bob"), play("2026-01-20", "cy", "bob")
    set_time("2026-03-09 23:59")
    assert "ada" in cli("league")[1]
    set_time("2026-03-10 00:01")
    assert "ada" not in cli("league")[1] and "Not listed: 1 player" in cli("league")[1]
    assert "3 ada 1551 away 1 1 0" in lines_of(cli("league", "--all")[1])
    assert [(row["player"], row["active"]) for row in listed(cli)][1:] == [
        ("bob", True),
        ("ada", False),
    ]


def test_every_month_is_kept_with_its_winner(cli, ssh, play):
    play("2025-06-30", "ada", "bob"), play("2026-02-28", "bob", "ada", times=2)
    assert "bob won February 2026; --month 2026-02" in cli("league")[1]
    june = lines_of(ssh("league --month 2025-06")[1])
    assert june[0] == "Tetris league, June 2025: ada won" and june[2] == "1 ada 1559 new 1 1 0"
    ada, _ = listed(cli, "--month", "2025-06")
    assert (ada["rating"], ada["matches"], ada["against"]["bob"]["lost"]) == (1559, 1, 0)
    assert cli("league", "--month", "2025-07")[1] == "No rated match in July 2025.\n"
    assert listed(cli, "--month", "2025-07") == []


def test_two_lucky_matches_do_not_win_a_month_and_a_team_can_share_one(cli, play):
    play("2026-01-05", *in_teams("ada cy", "bob dee"), times=6)
    play("2026-01-06", *in_teams("bob dee", "ada cy"), times=4)
    play("2026-02-05", "ada", "bob", times=6), play("2026-02-06", "bob", "ada", times=5)
    play("2026-02-07", "dee", "ada", times=2)
    assert "January 2026: ada and cy won" in cli("league", "--month", "2026-01")[1]
    ada, _, dee = listed(cli, "--month", "2026-02")
    assert (ada["player"], dee["new"]) == ("ada", False) and dee["rating"] > ada["rating"]


def test_a_months_winner_stays_when_a_new_player_is_established_later(cli, play):
    play("2026-01-05", "bob", "cy", times=5), play("2026-01-06", "cy", "bob", times=5)
    play("2026-02-05", "bob", "cy", times=2), play("2026-02-06", "ada", "cy", times=9)
    before = cli("league", "--month", "2026-02")[1]
    play("2026-03-01", "bob", "ada")
    assert cli("league", "--month", "2026-02")[1] == before
    assert not any(row["new"] for row in listed(cli))


def test_a_clean_sweep_against_an_established_player_wins_the_month(cli, play):
    play("2026-01-05", "bob", "cy")
    play("2026-02-05", "ada", "bob", times=15)
    play("2026-02-06", "cy", "dee", times=6), play("2026-02-07", "dee", "cy", times=5)
    assert "February 2026: ada won" in cli("league", "--month", "2026-02")[1]


def test_nobody_wins_a_month_by_losing_to_a_newcomer(cli, play):
    play("2026-01-05", "ada", "bob", times=9), play("2026-01-06", "bob", "ada")
    play("2026-02-05", "cy", "ada")
    assert cli("league", "--month", "2026-02")[1].startswith("Tetris league, February 2026\n")


@pytest.mark.parametrize(
    "month", ["2026-13", "2026-1", "march", "2026-03-01", "", "202603", "2026-W10"]
)
def test_a_month_that_is_none_is_refused(cli, ssh, month):
    status, _, errors = cli("league", "--month", month)
    assert status == 2 and "such as 2026-12" in errors
    assert ssh(f"league --month {month}")[0] == ssh("results --since 20260301")[0] == 1


def test_results_say_who_beat_whom_when_and_for_how_much(ssh, play):
    play("2026-03-01", "ada", "bob")
    play("2026-03-02", "cy", "ada", "bob")
    play("2026-03-03", *in_teams("ada bob", "cy dee"), gave_up=[1])
    play("2026-03-04", "guest~12345678", "dee")
    assert [line[:10] + line[16:] for line in ssh("results")[1].splitlines()] == [
        "2026-03-04  Tetris: guest~12345678 beat dee. Not rated.",
        "2026-03-03  Tetris: North (ada +47, bob gave up -12) beat South (cy -21, dee -26).",
        "2026-03-02  Tetris: cy (+64) beat bob (+8) and ada (-64).",
        "2026-03-01  Tetris: ada (+59) beat bob (-59).",
    ]
    assert ssh("results snake")[1] == "No match yet.\n"
    assert ssh("results --since 2026-03-05")[1] == "No match since 2026-03-05.\n"
    unrated, teams = json.loads(ssh("results tetris --since 2026-03-03 --json")[1])
    assert not unrated["rated"] and unrated["players"][0]["change"] is None
    assert (teams["id"], teams["date"], teams["series"]) == (6, "2026-03-03T12:00:00Z", None)
    assert teams["players"][1] == {
        **{"player": "bob", "place": 1, "outcome": "lost", "team": "North"},
        **{"rating": 1437, "change": -12, "series_wins": None},
    }


def test_a_change_is_what_the_match_did_to_the_table_whatever_came_later(cli, ssh, play):
    seen = []
    for day, names in enumerate([PLAYERS[:2], PLAYERS[1:], PLAYERS[::-2], PLAYERS], 1):
        before = {row["player"]: row["rating"] for row in listed(cli)}
        play(f"2026-03-0{day % 4 + 1}", *names)
        after = {row["player"]: row["rating"] for row in listed(cli)}
        seen.append({name: (after[name], after[name] - before.get(name, 1500)) for name in names})
    for command, count in (("results --json", 4), ("results --since 2026-03-03 --json", 2)):
        matches = sorted(json.loads(ssh(command)[1]), key=lambda match: match["id"])
        changes = [{p["player"]: (p["rating"], p["change"]) for p in m["players"]} for m in matches]
        assert changes == (seen if count == 4 else seen[1:3])


def test_results_follow_a_series_to_its_end(ssh, play, cli):
    for day, wins in ((1, ()), (2, (0, 1)), (3, (1, 1))):
        names = ("bob", "ada") if day == 1 else ("ada", "bob")
        play(f"2026-03-0{day}", *names, options={"series": 2}, wins=wins)
    cli("admin", "rename", "ada", "eve")
    assert [line.partition("). ")[2] for line in ssh("results")[1].splitlines()] == [
        "eve wins the series 2-1.",
        "Tied at 1-1, first to 2.",
        "bob leads 1-0, first to 2.",
    ]
    last = json.loads(ssh("results --json")[1])[0]
    assert last["series"] == {"first_to": 2, "decided": True}
    assert [player["series_wins"] for player in last["players"]] == [2, 1]


def test_a_draw_is_called_one(ssh, here):
    recorder = match_between("ada", "bob", "cy", date="2026-03-01T12:00:00Z", options={"series": 2})
    rows = ScoreEntry.all_of(recorder)
    rows[2] = rows[2]._replace(figures={**rows[2].figures, "place": 1})
    here.scores.add(rows[0], recorder.log.encode(), *rows[1:])
    assert ssh("results")[1].endswith(
        "ada (+32) and cy (+32) drew, ahead of bob (-64). First to 2.\n"
    )


def test_results_show_nothing_of_a_banned_player_or_a_removed_match(ssh, play, cli):
    play("2026-03-01", "bob", "ada"), play("2026-03-02", "cy", "bob", "ada", options={"series": 2})
    cli("admin", "remove", play("2026-03-03", "dee", "ada")), cli("admin", "ban", "bob")
    assert ssh("results")[1][16:] == "  Tetris: cy (+59) beat ada (-59).\n"


def test_matches_from_a_clock_that_was_ahead_do_not_stay_on_top(ssh, play, monkeypatch):
    monkeypatch.setattr(results, "USUAL_COUNT", 2)
    play("2026-03-01", "ada", "bob"), play("2031-01-01", "ada", Seat("bob", share=50), times=2)
    play("2026-03-02", "ada", "bob"), play("2026-02-01", "ada", "bob")
    assert [line[:10] for line in ssh("results")[1].splitlines()] == ["2026-03-02", "2031-01-01"]


@pytest.mark.parametrize(
    ("harm", "count"),
    [
        ("room_seats SET seats = '[[0, 1e999, 0], [0, 100, 0]]'", 1),
        ("room_seats SET seats = '[[0, 100, 9], [0, 100, 1]]'", 1),
        ("scores SET date = '0'", 1),
        ("scores SET date = CAST(date AS BLOB)", 1),
        ("scores SET options = 'x'", 2),
    ],
)
def test_a_damaged_match_does_not_hide_the_other_results(ssh, play, here, harm, count):
    play("2026-03-01", "ada", "bob"), play("2026-03-02", "cy", "dee")
    with here.scores.transaction(write=True) as db:
        db.execute(f"UPDATE {harm} WHERE id <= 2")
    assert len(ssh("results")[1].splitlines()) == count


def test_nobody_has_won_a_match_that_a_bot_won(ssh, here):
    recorder = match_between("ada", "bob", Seat("Bot A", level=1), gave_up=[0])
    first, other = ScoreEntry.all_of(recorder)
    here.scores.add(first, recorder.log.encode(), other)
    (match,) = json.loads(ssh("results --json")[1])
    assert [player["outcome"] for player in match["players"]] == ["lost", "lost"]


def test_too_many_results_are_refused(ssh, play, monkeypatch):
    monkeypatch.setattr(results, "MOST_MATCHES", 2)
    play("2026-03-01", "ada", "bob"), play("2026-03-02", "ada", "bob", times=2)
    assert len(ssh("results --since 2026-03-02")[1].splitlines()) == 2
    status, output, errors = ssh("results --since 2026-03-01")
    assert (status, output) == (1, "") and "give a later day" in errors
