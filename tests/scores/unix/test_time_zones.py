"""Days and months follow the local calendar. Windows cannot change a process's time zone."""

import json
import time

import pytest

from arcade.replay.dealing import daily_seed
from arcade.replay.log import GameLogError, parse
from arcade.ui.today.day import ms_until_tomorrow
from tests.support.fake_terminal import Player
from tests.support.games import finished, setup_of
from tests.support.players import keep_match

LOS_ANGELES, KIRITIMATI, BAKER_ISLAND = "PST8PDT,M3.2.0,M11.1.0", "<+14>-14", "<-12>12"


@pytest.fixture
def set_zone():
    with pytest.MonkeyPatch.context() as patch:
        yield lambda zone: (patch.setenv("TZ", zone), time.tzset())
    time.tzset()


def test_monday_afternoon_and_tuesday_evening_in_los_angeles_are_a_streak(
    scores, cli, set_zone, set_time
):
    set_zone(LOS_ANGELES)
    for when, streak in (("2026-12-28 15:30", "1 day"), ("2026-12-29 17:00", "2 days")):
        set_time(when)
        Player("tetris --daily").sees(when[:10]).top_out().sees(f"Daily streak: {streak}")
    tuesday = scores.entry(2)
    assert (tuesday.table.day, tuesday.date) == ("2026-12-29", "2026-12-30T01:00:00Z")
    assert cli("replay", 2, "--verify")[0] == 0 and "2026-12-30" not in cli("scores")[1]
    ada = Player().go_to("Today").sees("Tuesday 29 December", "New games in 7 h 0 min")
    ada.open("Scores", "your games").sees("2026-12-29 17:00")


def test_a_date_has_one_deal_and_one_ranked_attempt_in_every_zone(scores, set_zone, set_time):
    for zone, when in ((KIRITIMATI, "00:01"), (BAKER_ISLAND, "23:59")):
        set_zone(zone)
        set_time(f"2026-12-29 {when}")
        Player("tetris --daily").top_out()
        Player("tetris --daily", name=zone).top_out()
    assert [entry.ranked for entry in scores.entries()] == [True, True, False, True]
    assert len({(entry.seed, entry.table) for entry in scores.entries()}) == 1


@pytest.mark.parametrize(("day", "hours"), [("2027-03-14", 23), ("2026-11-01", 25)])
def test_the_countdown_knows_when_the_clocks_change(set_zone, set_time, day, hours):
    set_zone(LOS_ANGELES)
    set_time(f"{day} 00:00")
    assert ms_until_tomorrow() == hours * 3600_000


@pytest.mark.parametrize(
    ("date", "is_sound"), [("27", False), ("28", True), ("30", True), ("31", False)]
)
def test_a_log_is_dealt_within_a_day_of_its_day(date, is_sound):
    seed = daily_seed(setup_of("snake", "normal", deal="daily"), "2026-12-29")
    log = finished(deal="daily", seed=seed, date=f"2026-12-{date}T12:00:00Z").log
    if is_sound:
        assert parse(log.encode()).setup.day == "2026-12-29"
    else:
        with pytest.raises(GameLogError, match="not that day's"):
            parse(log.encode())


def test_the_leagues_months_follow_the_hosts_time_zone(scores, cli, set_zone, set_time):
    with scores.players(write=True) as record:
        record.add_key("ada", "her key"), record.add_key("bob", "his key")
    keep_match(scores, "ada", "bob", date="2027-01-01T03:00:00Z")
    for zone, month, other in ((LOS_ANGELES, "2026-12", "2027-01"), ("UTC", "2027-01", "2026-12")):
        set_zone(zone)
        set_time(f"{month}-31 23:30")
        assert "ada" in cli("league", "--month", month)[1]
        assert "No rated match" in cli("league", "--month", other)[1]
        assert json.loads(cli("league", "--json")[1])[0]["this_month"]["wins"] == 1
