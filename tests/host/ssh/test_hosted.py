"""The flows in a session on a host, and on a host that is late."""

import pytest

from arcade.scores.journals.unfinished import JournalFolder
from arcade.ui.session import NewGameRefused, Session
from tests.support.fake_host import FakeSession
from tests.support.fake_terminal import Player
from tests.support.games import finished, saved_log


class Shared(Session):
    is_hosted = True
    is_busy = True


def late(player, ms):
    player.terminal.clock += ms
    return player.send()


def test_a_late_toy_drops_the_time_and_does_not_pause(monkeypatch):
    monkeypatch.setattr("arcade.ui.play.toy.dealt", lambda setup: setup._replace(seed=1))

    def after(ms):
        return late(Player("bounce").wait(100), ms).sees_no("Paused").screen

    assert after(0) != after(400) == after(60_000)


def test_a_late_demo_goes_on_and_a_late_game_pauses():
    late(Player("tetris --demo").wait(100), 5000).sees("Demo 1x")
    late(Player("tetris").keys("left"), 5000).sees("Paused: the machine was busy")


def test_a_busy_host_saves_less_often_but_a_kill_costs_a_second_at_most():
    ada, saved_clocks = Player("tetris", session=Shared()), set()
    for presses, key in enumerate(["left", "right"] * 20, 1):
        ada.keys(key, gap=100)
        saved_clocks.add(saved_log().clock)
        assert 100 * presses - saved_log().clock <= 1000
    assert len(saved_clocks) < 20
    ada.hang_up()
    assert len(saved_log().actions) == 40


def test_a_refused_game_leads_back_to_the_start_screen():
    class Full(Session):
        def check_new_game(self):
            raise NewGameRefused("no room")

    ada = Player(session=Full()).keys("enter").sees("No new game", "no room")
    ada.keys("esc").sees("marathon").sees_no("no room")


def test_a_visitor_does_not_wait_for_the_storing_of_other_players_games(folder, scores):
    for player in ("ada", "bob"):
        log = finished(player=player).log
        JournalFolder(str(folder)).start(log.setup).finish(log)
    Player(session=Shared())
    assert [entry.player for entry in scores.entries()] == ["ada"]


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (240, 70)])
def test_a_long_greeting_leaves_room_for_the_list(host, monkeypatch, size):
    monkeypatch.setattr(FakeSession, "welcome", ["Playing as ada", "word " * 80])
    ada = host.visit("ada", size=size).sees("Playing as ada", "word word", "> ", "Enter play")
    ada.sees("marathon", "sprint", "ultra", "dig", "versus", "Today", "People", "Scores")
    ada.keys("end").sees("Playing as ada", "Theme", "Characters", "Animations")


def test_a_greeting_that_does_not_fit_is_whole_in_the_help(host, monkeypatch):
    welcome = ["Playing as ada", *[f"Rule {number}" for number in range(1, 9)]]
    monkeypatch.setattr(FakeSession, "welcome", welcome)
    ada = host.visit("ada").sees("Rule 4", "? shows the rest").sees_no("Rule 8")
    ada.keys("?").sees("Rule 1", "Rule 8")
