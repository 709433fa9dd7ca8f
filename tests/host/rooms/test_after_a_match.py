"""What a room says before and after a match: ratings, teams, a series, figures and the replay."""

import json
import re

import pytest

from arcade.core.events import Key
from arcade.host.rooms.room_match import COUNT_IN_MS
from tests.support.fake_terminal import Player
from tests.support.games import saved_log
from tests.support.players import keep_match
from tests.support.rooms import LUNCH, lose, match_of, play_again, row_of


@pytest.fixture
def played(host):
    host.register("ada", "bob", "cy")
    ada, bob = match_of(host, "ada", "bob")
    lose(bob).wait(3000)
    return ada, bob


def test_the_result_has_each_seats_figures_its_end_and_the_change_of_rating(played):
    ada, bob = played
    ada.sees("YOU WIN   Rating 1559 +59", "Rows sent", "Attack/min")
    bob.sees("ada wins   Rating 1441 -59")
    assert re.search(r"2nd bob 0 0 hit the top 1441 -59 0", row_of(ada, "2nd"))
    ada.resize(44, 16).sees("Rating 1559 +59", "hit the top")


def test_no_change_shows_for_a_match_in_which_a_seat_has_since_been_banned(host, scores):
    host.register("ada", "bob", "cy")
    ada, bob, cy = match_of(host, "ada", "bob", "cy")
    lose(cy), lose(bob).wait(3000).sees("Rating 1500 +0", "ada chooses the options")
    ada.keys("q")
    with host.changing_the_players() as record:
        record.ban("ada", "key of ada")
    host.read_the_league().wait(0)
    assert "+59" not in bob.screen and "1559" in row_of(bob, "2nd bob")
    assert "15" not in row_of(bob, "1st ada")


def test_a_change_stays_on_show_while_other_rooms_play_or_rename(host, played, scores):
    host.register("dee")
    lose(match_of(host, "cy", "dee", command="tetris --room other")[1]).wait(3000).sees("-59")
    played[0].sees("Rating 1559 +59")
    with host.changing_the_players() as record:
        record.rename("cy", "eve")
    host.read_the_league().wait(0)
    played[0].sees("Rating 1559 +59")


def test_a_match_that_is_not_rated_shows_no_change_from_an_earlier_one(host, played):
    ada, bob = played
    ada.keys("left")
    play_again(host, ada, bob)
    ada.sees("YOU WIN", "1559").sees_no("+59")


@pytest.mark.parametrize(
    ("keys", "key", "why"),
    [
        ([], None, "bob has no SSH key"),
        (["b"], "a key", "a bot plays"),
        (["left", "left"], "a key", "ada has a handicap, and gets only half of the garbage"),
    ],
)
def test_the_room_says_beforehand_why_a_match_is_not_rated(host, keys, key, why):
    ada = host.visit("ada", LUNCH).sees("The next match is rated")
    bob = host.visit("bob", LUNCH, key=key)
    ada.keys(*keys, "enter").sees(f"Not rated: {why}")
    bob.keys("enter").sees("Starts in 3").sees_no("Rated")


def test_it_warns_if_a_match_would_be_rated_without_somebody_who_is_not_ready(host):
    host.visit("guest", LUNCH, key=None)
    ada = host.visit("ada", LUNCH).keys("enter").sees("Not rated")
    host.visit("bob", LUNCH).keys("enter")
    ada.sees("Rated, if it starts with only those who are ready").wait(20_000)
    ada.sees("Rated. Starts in 3")


def test_the_league_leads_the_start_screen_and_follows_each_result(host, played):
    cy = host.visit("cy").sees_no("No rated match yet")
    assert "Tetris league 1 ada 1559 (new player) 2 bob 1441 (new player)" in row_of(
        cy, "Tetris league"
    )
    cy.go_to("People", "tetris match")
    play_again(host, *played)
    assert (
        cy.screen.count("1559") == 0
        and len(re.findall(r"1  ?ada +15\d\d \(new player\)", cy.screen)) == 2
    )


def test_somebody_far_down_sees_their_own_place(host, played):
    played[1].keys("q")
    cy = host.visit("cy", LUNCH)
    play_again(host, played[0], cy)
    _, second, third = [row.player for row in host.lobby.league.rows("tetris")]
    line = row_of(host.visit(third, size=(62, 24)), "Tetris league")
    assert "1 ada" in line and f"3 {third}" in line and second not in line


def test_the_league_screen_has_both_games_both_periods_and_head_to_head(host, played):
    bob = host.visit("bob").click("Tetris league").sees("Tetris league, all time", "You beat them")
    assert row_of(bob, " 1  ada").endswith("1559 new 1 1 0 0 of 1 |")
    bob.sees("losses of bob").keys("up").sees("losses of ada")
    play_again(host, *played)
    bob.sees("2-0 against bob")
    bob.keys("?").sees("first 10 matches").keys("esc", "tab").sees("losses of ada").sees_no(
        "league, all time"
    )
    bob.keys("right").sees("Snake league", "No rated match in").keys("esc").sees("On this host")


def test_every_month_is_on_the_league_screen_and_last_months_winner_on_the_start_screen(
    host, scores, set_time
):
    host.register("ada", "bob", "cy")
    keep_match(scores, "cy", "ada", date="2026-07-15T12:00:00Z")
    keep_match(scores, "bob", "ada", date="2026-11-15T12:00:00Z")
    keep_match(scores, "ada", "bob", date="2026-12-15T12:00:00Z")
    set_time("2026-12-31 23:59:59")
    ada = host.read_the_league().visit("ada").sees("bob won November")
    set_time("2027-01-01 00:00:00")
    ada.wait(1000).sees("ada won December").sees_no("cy")
    assert ada.go_to("People", "league").screen.count("ada won December") == 2
    ada.keys("enter").sees("all players").sees_no("3  cy").keys("a").sees("3  cy", "away")
    for title in ("January 2027", "December 2026: ada won", "November", "July 2026: cy won", "all"):
        ada.keys("tab").sees(f"Tetris league, {title}")


def test_w_and_v_show_the_replay_and_the_review_and_keep_the_seat(host, played):
    ada, bob = played
    bob.keys("w").sees("Tab next player")
    assert row_of(ada, "2nd bob").endswith("away |")
    bob.keys("q").sees("Tetris room").wait(1000).keys("v").sees("Piece")
    ada.keys("enter").sees("Waiting for bob, who has been called")
    bob.sees("ada is ready in your Tetris room").keys("m").sees(
        "Tetris room", "Enter for a rematch"
    )
    assert (ada.terminal.bells, bob.terminal.bells) == (0, 1)


@pytest.mark.parametrize("key", ["q", "esc"])
def test_q_stops_a_review_that_is_being_worked_out_and_keeps_the_seat(played, key):
    ada, bob = played
    bob.terminal.typed_during_a_job = [Key("enter"), Key(key)]
    bob.wait(1000).keys("v").sees("Tetris room", "Enter for a rematch")
    assert row_of(ada, "2nd bob").endswith("0 |")


def test_a_series_in_a_room_is_won_and_then_begins_anew(host):
    ada, bob = (host.visit(name, f"{LUNCH} --series 2") for name in ("ada", "bob"))
    ada.sees("First to: 2 wins")
    play_again(host, ada, bob)
    bob.sees("ada leads 1-0, first to 2", "Enter for the next match")
    play_again(host, bob, ada)
    bob.sees("Tied at 1-1")
    play_again(host, bob, ada)
    ada.sees("bob wins the series 2-1", "Enter for a rematch")
    play_again(host, ada, bob)
    bob.sees("ada leads 1-0")


def test_a_series_starts_from_nothing_when_it_is_chosen(host, played):
    ada, bob = played
    ada.keys("end", "right")
    play_again(host, bob, ada)
    ada.sees("bob leads 1-0, first to 2")


def test_teams_in_a_room_are_shared_out_moved_and_win_together(host, cli):
    command = f"{LUNCH} --teams 2 --series 2"
    ada, bob, cy = (host.visit(name, command) for name in ("ada", "bob", "cy"))
    members = host.lobby.rooms[0].members
    assert [member.team for member in members] == [1, 2, 1]
    ada.keys("down", "t")
    for player in (ada, bob, cy):
        player.keys("enter").sees("Everybody is on one team")
    ada.keys("t").sees("The options have changed")
    for player in (ada, bob, cy):
        player.keys("enter", gap=0)
    host.wait(COUNT_IN_MS)
    lose(ada).wait(2500).sees("Your team plays on. Watching cy")
    lose(bob).wait(3000).sees("North wins", "North leads 1-0")
    ada.sees("YOU WIN")
    assert row_of(bob, "1st ada").endswith(" 1 |") and row_of(ada, "2nd bob").endswith(" 0 |")
    rows = json.loads(cli("scores", "--json")[1])
    assert [(row["place"], row["figures"]["team"]) for row in rows] == [(1, 1), (2, 2), (1, 1)]
    ada.keys("t"), bob.sees("The next match starts a new series")


def test_a_team_that_gains_a_player_starts_a_new_series(host):
    command = f"{LUNCH} --teams 2 --series 2"
    ada, bob = (host.visit(name, command) for name in ("ada", "bob"))
    play_again(host, ada, bob)
    play_again(host, host.visit("cy", LUNCH), ada, bob)
    bob.sees("North leads 1-0")


def test_against_bots_a_team_plays_on_without_its_person_and_is_not_ranked(scores):
    ada = Player("tetris --teams 2 --level 1").sees("Team North", "Bot 2 ally")
    while "You are out" not in ada.screen:
        ada.keys("space", gap=400)
    ada.sees("your team plays on").sees_no("drop").keys("left", "s", "space")
    ada.wait(600_000).sees("Another round?", "a bot was on your team", "Rows sent", "hit the top")
    assert [(row.ranked, row.figures["seats"]) for row in scores.entries()] == [(False, 4)]


def test_a_series_against_a_bot_outlasts_a_quit_and_counts_on_the_ladder(scores):
    command = "tetris --series 2 --level 5"
    ada = Player(command).sees("First to 2").top_out().sees("Bot leads 1-0, first to 2")
    ada.wait(2000).keys("y").sees("Bot leads 1-0").keys("left", "q")
    assert saved_log().setup.wins == (0, 1)
    ada = Player(command).keys("y", "p").wait(2000).top_out().sees("Bot wins the series 2-0")
    ada.wait(2000).keys("y").sees("First to 2")
    assert [row.table.name.partition(", ")[2] for row in scores.entries()] == ["ladder 2"] * 2


def test_an_open_league_screen_follows_its_viewer_through_a_link(host, played):
    host.register("twin")
    twin = host.visit("twin").open("People", "league").sees("1559").sees_no("You beat them")
    with host.changing_the_players() as record:
        record.join("twin", "ada")
    twin.keys("right", "left").sees("Tetris league", "You beat them")
