import pytest

from arcade import games, settings
from arcade.core.errors import ArcadeError
from arcade.draw.look import Appearance
from arcade.settings.store import settings_store
from arcade.ui.widgets.keybar import playing_hints


def load(config, text):
    config.write_bytes(text if isinstance(text, bytes) else text.encode())
    return settings_store().load()


def test_no_file_is_needed():
    assert settings_store().load() == settings.Settings()


def test_what_config_prints_can_be_saved_and_says_the_same(cli, config):
    load(config, 'name = "Zoë \\"Z\\""\nghost = false\n[keys.snake]\nup = "i"')
    printed = cli("config")[1]
    assert str(config) in printed
    assert load(config, printed).name == 'Zoë "Z"' and cli("config")[1] == printed


def test_flags_win(cli, config):
    load(config, 'name = "ada"')
    printed = cli("config", "--name", "bob", "--ascii")[1]
    assert 'name = "bob"' in printed and 'glyphs = "ascii"' in printed


def test_notepad_and_letter_case(config):
    chosen = load(
        config, '\ufefftheme = "Mono"\r\n[keys.tetris]\r\nhold = ["V", "Page Up", "RETURN"]\r\n'
    )
    bindings = chosen.bindings(games.find("tetris").modes[0].keymap)
    assert (chosen.look.theme, bindings.keys("hold")) == ("mono", ["v", "pageup", "enter"])
    assert (["v"], "hold") in playing_hints(bindings) and "c" not in bindings.actions


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gost = true", "unknown setting 'gost'; did you mean 'ghost'"),
        ("coach = true", "unknown setting 'coach'; `arcade config` lists them all$"),
        ('theme = "pink"', "not 'pink'$"),
        ('[keys.tetris]\npause = "Shift"', "cannot be shift or ctrl"),
        ('theme = "colourblind"', "did you mean 'colorblind'"),
        ("previews = 9", "previews must be a number from 0 to 5, not 9"),
        ("previews = true", "previews must be a number"),
        ('ghost = "no"', "ghost must be true or false, not the text 'no'"),
        ('name = "a\\u001b"', "control characters"),
        ("[keys.tetriss]", "did you mean 'tetris'"),
        ('[keys.tetris]\nholt = "v"', "did you mean 'hold'"),
        ('[keys.tetris]\nhold = "spcae"', "did you mean 'space'"),
        ('[keys.tetris]\nhold = "X"', "binds 'x' twice, to cw and hold"),
        ('[keys.snake]\nup = "q"', "binds 'q' twice, to up and quit"),
        ("[keys.snake]\nquit = []", "quit needs a key"),
        ("[keys.snake]\nup = 8", "must be a key or a list"),
        ("[keys.snake]\nghost = false", "move it above"),
        ("keys = 3", "must be a table"),
        ("ghost = true\ntheme = mono", "line 2"),
        ("ghost = true".encode("utf-16"), "save it as UTF-8"),
        ("#" * 70_000, "characters at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named(config, text, message):
    with pytest.raises(ArcadeError, match=f"config.toml: .*{message}"):
        load(config, text)


@pytest.mark.parametrize("theme", ["default", "colorblind"])
def test_every_piece_has_its_own_colour_even_among_eight(theme):
    from arcade.games.tetris.views.cells import COLOURS

    colours = [Appearance(theme=theme).shade(COLOURS[shape]) for shape in "IJLOSTZ"]
    assert all(len(set(kind)) == 7 for kind in zip(*colours, strict=True))
