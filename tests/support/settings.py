"""Changing the settings, on their screen and in their file."""

from arcade.settings import Settings
from arcade.settings.store import settings_store
from tests.support.fake_terminal import Player


def in_settings(**how):
    return Player("tetris --seed 1", **how).keys("left", "p", "o").sees("Settings")


def choose(player, label):
    for _ in range(30):
        if f"> {label}" in player.screen:
            return player
        player.keys("down")
    raise AssertionError(player.screen)


def opened(label, **how):
    return choose(in_settings(**how), label).keys("enter")


def saved():
    return settings_store().load()


def save(keys=(), **values):
    settings_store().save(Settings(values, {"tetris": dict(keys)}))
