"""The screen's changes, over the player's own file."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade.core.errors import ArcadeError
from arcade.core.events import Key
from arcade.kit.keys import key_presets
from arcade.settings import Settings, every_keymap
from arcade.settings.store import SettingsStore, settings_store
from tests.support.games import ROOT
from tests.support.settings import save


@pytest.fixture
def changes(config):
    return config.with_name("config.changes.json")


def tetris_keys():
    return settings_store().load().keys_of(every_keymap()["tetris"])


def test_a_file_of_version_1_opens(config, changes, cli):
    config.write_text('theme = "colorblind"')
    changes.write_bytes((ROOT / "tests/data/settings-changes-1.json").read_bytes())
    loaded = settings_store().load()
    assert loaded.values == {"name": "Zoë", "theme": "mono", "shift_repeat_ms": 0}
    assert 'hold = ["shift", "f2"]' in cli("config")[1]


def test_a_change_wins_until_the_player_changes_that_setting_and_never_comes_back(config):
    config.write_text("previews = 1  # mine")
    save(previews=2, ghost=False)
    assert config.read_text() == "previews = 1  # mine"
    assert settings_store().load().values == {"previews": 2, "ghost": False}
    for previews in (3, 1):
        config.write_text(f"previews = {previews}")
        assert settings_store().load().values == {"previews": previews, "ghost": False}


def test_a_visitors_change_outlasts_the_hosts_edit(config, tmp_path):
    store = SettingsStore([str(config)], str(tmp_path / "ada.json"), is_visitor=True)
    store.save(Settings({"previews": 2}))
    config.write_text("previews = 3\nghost = false")
    assert store.load().values == {"previews": 2, "ghost": False}


def test_a_visitor_keeps_a_key_that_the_host_later_gives_to_another_action(config, tmp_path):
    store = SettingsStore([str(config)], str(tmp_path / "ada.json"), is_visitor=True)
    store.save(Settings(keys={"tetris": {"hold": ("v",)}}))
    config.write_text('[keys.tetris]\ndrop = ["v"]')
    keys = store.load().keys_of(every_keymap()["tetris"])
    assert (keys["hold"], keys["drop"]) == (("v",), ("space",))


def test_windows_that_save_at_once_keep_all_their_changes():
    keys = {action: (chr(ord("a") + number),) for number, action in enumerate(tetris_keys())}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda item: save([item]), keys.items()))
    assert tetris_keys() == keys


def test_a_killed_writers_lock_is_no_obstacle(changes):
    lock = changes.with_name(f"{changes.name}.draft")
    lock.write_text("{")
    os.utime(lock, (1e9, 1e9))
    save(ghost=False)
    assert settings_store().load().values == {"ghost": False}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('drop = "v"', {"drop": ("v",), "hold": ("c",)}),
        ('drop = "c"', {"drop": ("c",), "hold": ("v",)}),
        ('drop = ["f", "q"]', {"drop": ("f", "q"), "quit": ("f1",)}),
    ],
)
def test_a_key_in_the_file_may_collide_with_the_screens(config, written, expected):
    save({"hold": ("v",), "quit": ("f",)})
    config.write_text(f"[keys.tetris]\n{written}")
    assert expected.items() <= tetris_keys().items()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{", "damaged"),
        ('{"format": "arcade-settings-changes", "version": 1, "changes": {"a": 1}}', "damaged"),
        ('{"format": "arcade-settings-changes", "version": 2}', "newer arcade"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(changes, cli, text, why):
    changes.write_text(text)
    status, _, errors = cli("config")
    assert status == 0 and why in errors and errors.count("\n") == 1
    with pytest.raises(ArcadeError, match=why):
        save(ghost=False)
    assert changes.read_text() == text and os.listdir(changes.parent) == [changes.name]


def test_what_a_later_release_saved_is_kept_and_not_used(changes):
    save(sound=True, theme="sepia")
    save(ghost=False)
    assert settings_store().load().values == {"ghost": False}
    assert list(json.loads(changes.read_text())["changes"]) == ["sound", "theme", "ghost"]


def test_no_ready_set_has_a_key_twice():
    for keymap in every_keymap().values():
        if keymap.name in ("tetris", "tetris-classic", "snake", "bounce"):
            assert list(key_presets(keymap)) == ["Default", "WASD", "vi"]
        for keys in key_presets(keymap).values():
            bound = [key for names in keys.values() for key in names]
            assert len(bound) == len(set(bound)) and keys.keys() == keymap.defaults().keys()


def test_a_modifier_that_is_a_button_does_not_spoil_the_next_key():
    assert Key("ctrl-x", place="x").meant({"ctrl"}).name == "x"
    assert Key("<", place=",").meant({"shift"}).name == ","
    assert Key("ctrl-c", place="c").meant({"ctrl", "c"}).name == "ctrl-c"
