import pytest

from tests.support.fake_terminal import FakeTerminal, Player
from tests.support.settings import choose


@pytest.fixture(autouse=True)
def over_ssh(monkeypatch):
    monkeypatch.setattr(FakeTerminal, "is_remote", True)


def test_it_is_off_until_the_player_turns_it_on():
    ada = Player().keys("?").sees("mouse is off").keys("x", "end", "enter")
    assert not choose(ada, "Use the mouse").terminal.features
    assert ada.keys("enter").terminal.features == {"clicks"}
    ada.keys("esc", "?").sees("The mouse works too")
    assert Player().terminal.features == {"clicks"}


def test_bounce_has_it_also_in_a_pause_and_gives_it_up():
    ada = Player().click("Bounce").keys("enter")
    assert ada.terminal.features == {"drags"}
    assert ada.keys("p").terminal.features == {"clicks"}
    assert not ada.keys("q").terminal.features
