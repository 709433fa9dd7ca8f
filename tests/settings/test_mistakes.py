"""A mistake in a settings file gets advice that the player can follow."""

import json

import pytest

from arcade import settings
from arcade.core.errors import ArcadeError
from arcade.core.events import NAMED_KEYS
from arcade.draw.palette import theme_names
from arcade.settings import file, suggestions
from arcade.settings.store import settings_store


@pytest.fixture
def complaint(config):
    def about(text):
        config.write_text(text, encoding="utf-8")
        with pytest.raises(ArcadeError) as error:
            file.read(str(config))
        return str(error.value).removeprefix(f"{config}: ")

    return about


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("das", "shift_delay_ms"),
        ("DAS", "shift_delay_ms"),
        ("delayed-auto-shift", "shift_delay_ms"),
        ("arr", "shift_repeat_ms"),
        ("sdf", "soft_drop_factor"),
        ("softDropSpeed", "soft_drop_factor"),
        ("next", "previews"),
        ("shadow", "ghost"),
        ("username", "name"),
    ],
)
def test_another_games_name_for_a_setting(complaint, theirs, ours):
    assert complaint(f"{theirs} = 100") == f"unknown setting '{theirs}'; did you mean '{ours}'?"
    assert f"the setting '{ours}'? Put it above" in complaint(f"[keys.tetris]\n{theirs} = 100")


@pytest.mark.parametrize(
    ("table", "theirs", "ours"),
    [
        ("tetris", "hard_drop", "drop"),
        ("tetris", "softDrop", "soft"),
        ("tetris", "rotate_left", "ccw"),
        ("tetris", "rotateCW", "cw"),
        ("tetris", "rotate_180", "half"),
        ("tetris-classic", "rotate", "turn"),
        ("snake", "move_up", "up"),
    ],
)
def test_another_games_name_for_an_action(complaint, table, theirs, ours):
    assert complaint(f'[keys.{table}]\n{theirs} = "v"').endswith(f"did you mean '{ours}'?")


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("ArrowLeft", "left"),
        ("ArrowUp", "up"),
        ("Right Arrow", "right"),
        ("KEY_DOWN", "down"),
        ("KeyA", "a"),
        ("Digit1", "1"),
        ("Numpad4", "4"),
        ("NumpadEnter", "enter"),
        ("VK_ESCAPE", "esc"),
        ("ShiftLeft", "shift"),
        ("ControlRight", "ctrl"),
        ("PgDn", "pagedown"),
        ("Comma", ","),
        ("BracketLeft", "["),
    ],
)
def test_another_programs_name_for_a_key(complaint, theirs, ours):
    said = complaint(f'[keys.tetris]\nhold = "{theirs}"')
    assert said == f"[keys.tetris] hold has an unknown key '{theirs}'; did you mean '{ours}'?"


@pytest.mark.parametrize("name", ["Alt", "CapsLock", "key", ""])
def test_a_key_that_we_lack_gets_no_false_suggestion(complaint, name):
    assert complaint(f'[keys.tetris]\nhold = "{name}"').endswith("lists their names")


def test_the_common_names_of_keys_need_no_correction():
    keymap = settings.every_keymap()["tetris"]
    keys = file.checked_keys(keymap, "hold", ["Escape", "Return", "Spacebar", "Del", "Control"])
    assert keys == ("esc", "enter", "space", "delete", "ctrl")


def test_every_suggestion_exists():
    actions = [name for keymap in settings.every_keymap().values() for name in keymap.defaults()]
    names = {*settings.every_setting(), *actions, *theme_names(), "keys"}
    assert set(suggestions._OTHER_NAMES) <= names
    assert all(len(key) == 1 or key in NAMED_KEYS for key in suggestions._OTHER_KEY_NAMES)


@pytest.mark.parametrize("end", ["", "\n", "  # a comment\n\n"])
@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("theme = colorblind", 'theme = "colorblind"'),
        ("theme: mono", 'theme = "mono"'),
        ("theme = \u201cmono\u201d", 'theme = "mono"'),
        ('theme = "mono', 'theme = "mono"'),
        ("name = Zoë Smith", 'name = "Zoë Smith"'),
        ("animations = False", "animations = false"),
        ("animations = TRUE", "animations = true"),
        ("ghost = off", "ghost = false"),
        ("ghost =", "ghost = true"),
        ("das = 167ms", "shift_delay_ms = 167"),
        ("keys.tetris.hold = v", 'keys.tetris.hold = ["v"]'),
        ("keys.tetris.hold = [v, tab]", 'keys.tetris.hold = ["v", "tab"]'),
    ],
)
def test_a_line_that_is_not_toml_is_shown_as_it_should_be(complaint, config, wrong, right, end):
    said = complaint(f"previews = 3\n{wrong}{end}")
    assert said.startswith("line 2: ") and said.endswith(f", as in {right}")
    config.write_text(right, encoding="utf-8")
    file.read(str(config))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('theme =\xa0"mono"', "line 1: replace the no-break space with an ordinary space"),
        ("theme = mono", 'line 1: write text in straight quotes, as in theme = "mono"'),
        ("ghost = False", "line 1: write true or false in lower case, as in ghost = false"),
        ("ghost = true\nghost = false\n", "line 2: ghost is set twice; remove one of the lines"),
        (
            "[keys.snake]\n[keys.snake]",
            "line 2: this table appears twice; put all its lines under one heading",
        ),
        (
            '[keys.snake]\nup = ["i"\ndown = "k"',
            "line 3: a list on this line or above it is missing a comma or its closing ]",
        ),
        ('name: "Ada"', 'line 1: put = between the name and the value, as in name = "Ada"'),
        ("; mine", "line 1: start a comment with #"),
        ('[tetris]\nhold = "v"', "unknown table [tetris]; did you mean [keys.tetris]?"),
        ("a = " + "[" * 20_000, "too many brackets are nested inside each other"),
        ("a = " + "{a=" * 20_000, "too many brackets are nested inside each other"),
        ("previews = " + "9" * 5000, "a number has too many digits"),
        ("name = 0x" + "f" * 5000, "name must be text in quotes, not a number with so many digits"),
        (f"name = [0x{'f' * 5000}]", "name must be text in quotes, not a list"),
        ("name" + ".a" * 400 + " = 1", "name must be text in quotes, not a table"),
        ("name = true", "name must be text in quotes, not true"),
        ("name = 2001-02-03", "name must be text in quotes, not 2001-02-03"),
    ],
    ids=lambda value: value[:20],
)
def test_no_message_is_in_pythons_words(complaint, text, said):
    assert complaint(text) == said


def test_any_other_syntax_error_names_its_line(complaint):
    assert complaint("\n[keys.tetris\n").startswith("line 2: this is not valid TOML (Expected")


@pytest.mark.parametrize(
    "value", ["9" * 5000, *["[" * depth + "]" * depth for depth in (500, 1200, 50_000)]], ids=len
)
def test_the_screens_file_is_damaged_if_a_value_is_huge(config, value):
    changes = {"theme": {"value": "HUGE", "over": None}}
    text = json.dumps({"format": "arcade-settings-changes", "version": 1, "changes": changes})
    config.with_name("config.changes.json").write_text(text.replace('"HUGE"', value))
    store = settings_store()
    assert store.load() == settings.Settings() and "is damaged" in store.trouble
