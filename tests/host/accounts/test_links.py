"""One player with several keys."""

import pytest

from arcade.host.accounts.registry import PlayerChangeRefused
from arcade.host.accounts.visitor_settings import HostSettings
from arcade.scores.journals.unfinished import JournalFolder
from arcade.settings import Settings
from tests.support.games import recorder_of
from tests.support.players import keep_match


@pytest.fixture
def code(here):
    here.play("ada", "laptop")
    return here.registry.issue_code("laptop")


def test_a_code_adds_a_new_key_once(here, code):
    assert here.registry.link_with_code(code.upper(), "desktop", None) == ("ada", None)
    assert here.name_for("ubuntu", "desktop") == "ada"
    with pytest.raises(PlayerChangeRefused, match="wrong, used, or over"):
        here.registry.link_with_code(code, "third", None)


def test_a_code_is_long_and_is_not_in_the_folder(here, code):
    assert len(bytes.fromhex(code)) >= 12 and code != here.registry.issue_code("laptop")
    files = [path for path in here.path.rglob("*") if path.is_file()]
    assert not any(code.encode() in path.read_bytes() for path in files)
    with pytest.raises(PlayerChangeRefused, match="wrong"):
        here.registry.link_with_code(code[:-1], "desktop", None)


def test_a_code_lasts_ten_minutes(here, monkeypatch):
    here.name_for("ada", "laptop")
    monkeypatch.setattr("time.time", lambda: 1000)
    codes = [here.registry.issue_code("laptop") for _ in range(2)]
    monkeypatch.setattr("time.time", lambda: 1599)
    assert here.registry.link_with_code(codes[0], "in time", None) == ("ada", None)
    monkeypatch.setattr("time.time", lambda: 1600)
    with pytest.raises(PlayerChangeRefused, match="over 10 minutes"):
        here.registry.link_with_code(codes[1], "late", None)


def test_a_code_is_not_spent_on_a_key_that_is_its_players(here, code):
    with pytest.raises(PlayerChangeRefused, match="already"):
        here.registry.link_with_code(code, "laptop", None)
    assert here.registry.link_with_code(code, "desktop", None) == ("ada", None)


def test_a_key_that_has_played_is_linked_only_once_agreed_and_brings_its_games(here, code, cli):
    twin = here.play("ada", "desktop")
    log = recorder_of("tetris", "sprint", player=twin).log
    JournalFolder(str(here.path)).start(log.setup).save(log)
    _, asked = here.registry.link_with_code(code, "desktop", None)
    assert asked.name == twin and here.players == ["ada", twin]
    assert here.registry.link_with_code(code, "desktop", twin) == ("ada", None)
    assert here.players == ["ada", "ada"] and here.verifies(cli)
    assert [game.setup for game in JournalFolder(str(here.path)).unfinished("ada")] == [log.setup]
    assert list(here.registry.players.by_name["ada"].keys) == ["laptop", "desktop"]


def test_a_link_takes_back_what_the_two_won_from_each_other(here, cli):
    twin = [here.name_for("ada", key) for key in ("laptop", "desktop")][1]
    keep_match(here.scores, "ada", twin)
    keep_match(here.scores, twin, "bob")
    here.registry.link("ada", "desktop")
    keep_match(here.scores, "ada", "bob", twin)  # it was running meanwhile
    assert here.ranked == [False, False, True, True, False, False, False]
    assert here.verifies(cli)


@pytest.mark.parametrize(
    ("twins_deal", "twins_time", "ranked"),
    [
        ("daily", "09:00", [False, True]),
        ("daily", "11:00", [True, False]),
        ("chosen", "09:00", [False, False]),
        ("chosen", "11:00", [True, False]),
    ],
)
def test_after_a_link_only_the_first_game_on_a_daily_deal_counts(
    here, cli, twins_deal, twins_time, ranked
):
    twin = [here.name_for("ada", key) for key in ("laptop", "desktop")][1]
    here.play_daily("ada", "10:00")
    here.play_daily(twin, twins_time, twins_deal)
    here.registry.link("ada", "desktop")
    assert here.ranked == ranked and here.verifies(cli)


def test_a_dropped_key_is_a_stranger_and_its_codes_are_void(here, code):
    here.registry.link("ada", "desktop")
    for key in ("desktop", "unknown"):
        with pytest.raises(PlayerChangeRefused, match="not another of yours"):
            here.registry.drop_key("desktop", key)
    here.registry.drop_key("desktop", "laptop")
    with pytest.raises(PlayerChangeRefused, match="wrong"):
        here.registry.link_with_code(code, "laptop", None)
    assert here.name_for("ada", "laptop").startswith("ada~") and here.players == ["ada"]
    here.registry.link("ada", "laptop")
    assert here.name_for("ada", "laptop") == "ada"


def test_a_ban_holds_for_every_key_and_through_every_link(here, code, cli):
    here.registry.link("ada", "desktop")
    here.name_for("bob", "bobs")
    bobs_code = here.registry.issue_code("bobs")
    cli("admin", "ban", "ada")
    assert [here.registry.players.refuses(key) for key in ("laptop", "desktop", "bobs")] == [
        1,
        1,
        0,
    ]
    for a_code, key in [(code, "new"), (code, "bobs"), (bobs_code, "desktop")]:
        with pytest.raises(PlayerChangeRefused, match="banned"):
            here.registry.link_with_code(a_code, key, "ada")


def test_a_linked_key_starts_from_its_players_settings(here):
    host_settings = HostSettings(str(here.path / "host"))
    host_settings.settings_of("laptop")[0].save(Settings({"ghost": False}))
    store, settings = host_settings.settings_of("desktop", ["laptop", "desktop"])
    store.save(Settings({"ghost": True}))
    assert (
        settings.values
        == host_settings.settings_of("laptop", ["desktop"])[1].values
        == {"ghost": False}
    )
