"""The small files of a score folder, as a real host wrote them, still open."""

import shutil

from arcade.host.accounts.guest_list import GuestList
from arcade.host.accounts.registry import PlayerRegistry
from arcade.host.accounts.visitor_settings import HostSettings
from arcade.scores.folder import of_this_account
from tests.support.fake_terminal import Player
from tests.support.games import DATA, saved_log

HOST = str(DATA / "host-1")
ZOES_KEY = "SHA256:cOWBCcWPD9KdnaTMgh/8pJWQcp5YeCufcIo9tMOPWXs"


def test_choices_of_version_1_are_remembered(folder):
    shutil.copytree(DATA / "choices-1", of_this_account(str(folder), "choices"))
    Player(name="Zoë").sees("> marathon", "<     on    >").keys("enter", "left", "q")
    assert saved_log().setup.options == {"level": 3}


def test_a_used_daily_try_stays_used(folder, set_time):
    shutil.copytree(DATA / "tries-1", of_this_account(str(folder), "tries"))
    set_time("2026-12-26 12:00")
    Player("tetris --mode sprint --daily", name="Zoë").sees("Not ranked")
    Player("tetris --mode sprint --daily", name="bob").sees_no("Not ranked")


def test_a_hosts_names_and_guests_are_known(folder):
    shutil.copytree(HOST, folder / "host")
    assert PlayerRegistry(str(folder)).name_of(ZOES_KEY, "anything") == "Zoë"
    assert GuestList(str(folder)).address_of(["guest~c0518ca4"]) == "127.0.0.1"


def test_a_visitors_settings_are_found_by_their_key():
    assert HostSettings(HOST).settings_of(ZOES_KEY)[1].values == {"ghost": False}
    assert HostSettings(HOST).settings_of("SHA256:another")[1].values == {}
