"""Single colours in the settings file."""

import pytest

from arcade.core.errors import ArcadeError
from arcade.draw.canvas import Canvas
from arcade.draw.look import Style
from arcade.settings.store import settings_store
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.capabilities import TerminalCapabilities


def look_with(config, text):
    config.write_text(text)
    return settings_store().load().look


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("33", 33),
        ("0", 0),
        ('"33"', 33),
        ('"#ff8700"', 208),
        ('" #FF8800"', 208),
        ('"#777777"', 243),
        ('"Red"', 161),
    ],
)
@pytest.mark.parametrize("table", ["colours", "colors"])
def test_a_colour_is_a_number_or_hex_or_a_name(config, table, value, number):
    look = look_with(config, f'theme = "neon"\n[{table}]\npiece_T = {value}')
    assert look.shade("piece_t") == (number, "magenta")
    assert look.shade("piece_i") == (51, "cyan")


def test_a_colour_that_others_follow_changes_them_too(config):
    look = look_with(config, "[colours]\nblue = 69\nred = 9\npiece_z = 1")
    assert [look.shade(name)[0] for name in ("piece_j", "piece_z")] == [69, 1]


def test_the_colour_reaches_a_visitors_terminal(config):
    sent, look = [], look_with(config, "[colours]\nsnake = 93")
    display = AnsiDisplay(sent.append, (9, 2), look, TerminalCapabilities())
    canvas: Canvas = display.canvas((9, 2))
    canvas.put(0, 0, " ", Style(paper="snake"))
    display.show(canvas)
    assert "48;5;93m" in sent[0]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("snak = 3", "did you mean 'snake'"),
        ("snake = 256", "a number from 0 to 255"),
        (f"snake = 0x{'f' * 5000}", "a number from 0 to 255"),
        ("snake = true", "a number from 0 to 255"),
        ('snake = "#12345"', '"#ff8800"'),
        ("snake = #ff8800", 'in straight quotes, as in snake = "#ff8800"'),
        ('theme = "neon"', "move it to the top"),
    ],
)
def test_a_mistake_says_what_to_change(config, line, advice):
    with pytest.raises(ArcadeError, match=advice):
        look_with(config, f"[colours]\n{line}")


def test_the_printed_settings_keep_ones_own_colours_and_leave_the_rest_to_the_theme(config, cli):
    config.write_text("[colours]\nfruit = 201")
    _, printed, _ = cli("config")
    assert "\n# piece_t = 134\n" in printed
    assert look_with(config, printed).own_colours == (("fruit", 201),)
    config.write_text('theme = "mono"\n[colours]\nfruit = 201')
    assert "\nfruit = 201\n" in cli("config")[1]
