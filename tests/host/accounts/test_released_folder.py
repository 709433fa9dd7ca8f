"""A host's folder as b97a96f left it.

One key is `ubuntu` and `ada`, with a daily game and an unfinished one. `rude` is now `polite`,
`cheat` is banned, and game 6 is removed.
"""

import json

import pytest

from arcade.host.accounts.registry import PlayerChangeRefused
from arcade.host.accounts.visitor_settings import HostSettings
from tests.support.fake_terminal import Player
from tests.support.games import DATA
from tests.support.players import copy_the_host_of, keep_match

SAMPLE = DATA / "host-b97a96f"
KEYS = json.loads((SAMPLE / "host" / "names.json").read_text())["names"]
PLAYERS = ["ubuntu", "ada", "ada~3153", "polite", "cheat", "bob", "guest~f2318454", "polite", "bob"]


@pytest.fixture(autouse=True)
def sample(here):
    copy_the_host_of("b97a96f", here.path)


def test_it_opens_whole(here, cli):
    before = here.scores.entries()
    assert here.registry.players.refuses(KEYS["cheat"]) and "cheat" not in here.players
    cli("admin", "unban", "cheat")
    assert [entry for entry in here.scores.entries() if entry.player != "cheat"] == before
    cli("admin", "restore", 6)
    assert here.players == PLAYERS and here.verifies(cli)
    names = {name: here.name_for(name, key) for name, key in KEYS.items()}
    assert names == {name: name for name in KEYS} | {"rude": "polite"}
    assert here.name_for("ada", KEYS["ada~3153"]) == "ada~3153"
    assert here.name_for("rude", "another").startswith("rude~")
    assert HostSettings(str(here.path / "host")).settings_of(KEYS["ada"])[1].values
    Player("tetris --mode sprint", name="ubuntu").sees("Resume?")


def test_a_key_with_two_names_gets_no_third(here):
    assert here.name_for("eve", KEYS["ada"]) == "ubuntu"


def test_a_key_with_two_names_is_one_person_in_a_match(here, cli):
    everybody = here.registry.players
    assert everybody.id_of("ada") == everybody.id_of("ubuntu")
    keep_match(here.scores, "ada", "ubuntu")
    assert here.ranked[-2:] == [False, False] and here.verifies(cli)


def test_a_key_with_two_names_has_one_daily_try(here, set_time):
    here.registry.refresh()
    set_time("2026-12-29 12:00")
    Player("tetris --daily", name="ubuntu").sees("Not ranked")
    Player("tetris --daily", name="bob").sees_no("Not ranked")
    here.play_daily("ada", "09:00"), here.play_daily("ubuntu", "10:00")
    assert here.ranked[-2:] == [True, False]


def test_two_names_become_one_by_a_change_of_name(here, cli):
    here.registry.change_own_name("ubuntu", "ada")
    assert here.players[:2] == ["ada", "ada"] and here.verifies(cli)
    assert here.registry.players.by_key[KEYS["ada"]].names == ("ada",)


def test_a_former_name_cannot_be_split_from_its_games(here):
    here.registry.change_own_name("ubuntu", "eve")
    with pytest.raises(PlayerChangeRefused, match="is now eve"):
        here.registry.change_own_name("ada", "ubuntu")


@pytest.mark.parametrize("opponent", ["ubuntu", "ada"])
def test_what_a_key_won_from_itself_before_the_upgrade_stops_counting(here, cli, opponent):
    """Until names.json is read, the score file does not know the key, as in the earlier release."""
    private = (here.path / "host").rename(here.path / "unread")
    keep_match(here.scores, "ada", opponent), keep_match(here.scores, "ada", "bob")
    here.play_daily("ubuntu", "09:00"), here.play_daily("ada", "10:00")
    with here.scores.transaction(write=True) as db:
        db.execute(
            "UPDATE scores SET merit = -json_extract(figures, '$.place') WHERE id IN (10, 11)"
        )
    assert all(here.ranked)
    private.rename(here.path / "host")
    here.registry.refresh()
    assert here.ranked[-6:] == [False, False, True, True, True, False] and here.verifies(cli)
