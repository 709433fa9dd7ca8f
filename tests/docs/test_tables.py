"""The reference tables that repeat what the code says."""

import argparse
import json
import re

import pytest

from arcade.cli import arguments
from arcade.games.snake.rules.levels import PAR_STEPS
from arcade.games.snake.rules.solo import STEP_MS
from arcade.games.tetris.bots.ladder import SKILLS
from arcade.host.ssh.printouts import PRINTOUTS
from arcade.settings import NAME, THEME, every_keymap, every_setting
from tests.support.games import finished, keep
from tests.support.manual import PAGES, prose_of, table_rows, text_of
from tests.support.players import keep_match

SETTINGS_PAGE = "docs/reference/settings.md"


def numbers_in(page, label):
    return [float(cell) for row in table_rows(f"docs/reference/{page}", label) for cell in row]


def test_the_tetris_bots_levels():
    skills = SKILLS.values()
    assert numbers_in("bots.md", "Attack per minute") == [one.attack for one in skills]
    assert numbers_in("bots.md", "Search width") == [one.width for one in skills]
    assert numbers_in("bots.md", "Misdrops, %") == [one.misdrops / 10 for one in skills]
    paces = [round(1000 / one.piece_ms, 1) for one in skills]
    assert numbers_in("bots.md", "Pieces per second") == paces


def test_snakes_speeds_and_pars():
    assert numbers_in("snake.md", "Milliseconds for each step") == list(STEP_MS)
    assert table_rows("docs/reference/snake.md", "Maze") == [list(PAR_STEPS)]
    assert numbers_in("snake.md", "Par, in steps") == list(PAR_STEPS.values())


def test_every_setting_is_listed_with_its_default():
    for name, setting in every_setting().items():
        ((default, _),) = table_rows(SETTINGS_PAGE, f"`{name}`")
        assert setting is NAME or json.loads(default) == setting.default


def test_every_theme_and_printout_is_listed():
    assert all(table_rows(SETTINGS_PAGE, f"`{theme}`") for theme in THEME.allowed)
    assert all(f"\n| `{name}" in text_of("docs/reference/host.md") for name in PRINTOUTS)


def test_every_table_of_keys_that_is_listed_exists():
    listed = set(re.findall(r"\[keys\.([\w-]+)\]", text_of(SETTINGS_PAGE)))
    assert "tetris" in listed and listed <= every_keymap().keys()


def flags_of(parser):
    for action in parser._actions:
        yield from action.option_strings
        if isinstance(action, argparse._SubParsersAction):
            yield from (flag for command in action.choices.values() for flag in flags_of(command))


def test_every_flag_that_is_named_exists():
    only_for_visitors = {"--since"}
    named = {flag for page in PAGES for flag in re.findall(r"(?<=[ `\[])--[a-z-]+", prose_of(page))}
    assert named - set(flags_of(arguments.whole_parser())) == only_for_visitors


@pytest.mark.parametrize("command", ["scores", "league", "replay 1 --review"])
def test_every_field_of_the_json_is_explained(cli, scores, command):
    keep(scores, finished("tetris", "marathon"))
    with scores.players(write=True) as record:
        record.add_key("ada", "her key"), record.add_key("bob", "his key")
    keep_match(scores, "ada", "bob")
    fields = {field for item in json.loads(cli(*command.split(), "--json")[1]) for field in item}
    assert fields and fields <= set(re.findall(r"`(\w+)`", text_of("docs/reference/json.md")))
