"""What is drawn arrives whole, on terminals that differ."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.draw.canvas import Canvas
from arcade.draw.columns import columns, end_of_letter, is_disputed
from arcade.draw.grid import TileGrid
from arcade.draw.look import BOLD, CHOSEN, PLAIN, Appearance
from arcade.draw.region import Rect, Region, Tile
from arcade.draw.text import fit
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.capabilities import TerminalCapabilities, capabilities_of
from tests.support.games import text_of
from tests.support.model_terminal import (
    ASTRONAUT,
    DISPUTED,
    ModelTerminal,
    in_parts,
    joined,
    narrow_emoji,
)

AGREED = ["a", " ", "é", "e\u0308", "ж", "山", "ที่", "│", "█"]
SIZE = 14, 2


@pytest.mark.parametrize(("letter", "width"), DISPUTED.items(), ids=range(len(DISPUTED)))
def test_a_disputed_letter_is_one_cell_with_room_for_any_terminal(letter, width):
    assert columns(f"a{letter}b") == ["a", letter, *[""] * (width - 1), "b"] and is_disputed(letter)
    assert fit(f"a{letter}bc", width + 1) == "a~".ljust(width + 1)


def test_plain_letters_are_not_disputed():
    assert not any(map(is_disputed, AGREED))


texts = st.lists(st.sampled_from([*DISPUTED, *AGREED]), max_size=8).map("".join)
strokes = st.tuples(
    st.integers(-3, SIZE[0]), st.integers(0, 1), texts, st.sampled_from([PLAIN, BOLD, CHOSEN])
)


@pytest.mark.parametrize("width_of", [in_parts, joined, narrow_emoji])
@given(frames=st.lists(st.lists(strokes, max_size=3), max_size=5))
def test_no_letter_shifts_another_leaves_old_text_or_scrolls_the_screen(width_of, frames):
    terminal = ModelTerminal(SIZE, width_of)
    display = AnsiDisplay(terminal.write, SIZE, Appearance(), TerminalCapabilities())
    canvas = display.canvas(SIZE)
    for frame in [[(0, y, "#" * SIZE[0], PLAIN) for y in range(2)], *frames]:
        for x, y, text, style in frame:
            Region(canvas).move(x, y).colour(style).text(text)
        display.show(canvas)
        for drawn, shown in zip(canvas.chars, terminal.rows, strict=True):
            for x, letter in enumerate(drawn):
                cells = shown[x : end_of_letter(drawn, x)]
                if is_disputed(letter):
                    assert set("".join(cells)) <= {*letter, " "} and cells[0] == letter[0]
                elif letter:
                    assert "".join(cells) == letter[0]


def test_nor_does_an_accent_with_no_letter():
    terminal = ModelTerminal(SIZE)
    display = AnsiDisplay(terminal.write, SIZE, Appearance(), TerminalCapabilities())
    canvas = display.canvas(SIZE)
    Region(canvas).move(1, 0).text("\u0301ab")
    display.show(canvas)
    assert terminal.rows[0][2:4] == ["a", "b"]


def test_an_endless_chain_of_emoji_is_not_cut_as_one_letter():
    assert fit("\u200d".join("🐍" * 30), 14).count("🐍") == 6


def test_a_copy_keeps_wide_letters_whole_or_leaves_them_out():
    source, target = Canvas(12, 1, Appearance()), Canvas(12, 1, Appearance())
    Region(source).text(f"山a{ASTRONAUT}山")
    Region(target).move(1, 0).copy(source, Rect(1, 0, 7, 1))
    assert target.chars[0][:8] == [" ", " ", "a", ASTRONAUT, "", "", "", " "]
    assert text_of(target).strip() == f"a{ASTRONAUT}"


@pytest.mark.parametrize(
    ("locale", "is_utf_8"),
    [
        *[(name, True) for name in ("en_IN", "sr_RS@latin", "be_BY@latin", "UTF-8", "de_DE.utf8")],
        *[(name, False) for name in ("C", "POSIX", "en_US", "de_DE@euro", "en_IN.ISO-8859-1")],
    ],
)
def test_a_visitors_locale_is_known_by_its_name(locale, is_utf_8):
    assert capabilities_of("no terminfo", {"LANG": locale}).unicode == is_utf_8


cells = st.dictionaries(st.tuples(st.integers(0, 3), st.integers(0, 1)), st.sampled_from("ab"))
words = st.tuples(st.integers(0, 9), st.integers(0, 2), st.sampled_from(["[]", "x", "a word"]))


@given(frames=st.lists(st.lists(cells | words, max_size=3), max_size=6), x=st.sampled_from([1, 4]))
def test_a_boards_cells_arrive_whatever_is_written_over_or_under_them(frames, x):
    size = 12, 3
    terminal = ModelTerminal(size)
    display = AnsiDisplay(terminal.write, size, Appearance(), TerminalCapabilities())
    region = Region(canvas := display.canvas(size))
    tiles = {"a": Tile.of("[]", 1), "b": Tile.of("<>", 1, BOLD)}
    grid = TileGrid(region, Rect(x, 0, 8, 2), 1, tiles)
    for frame in frames:
        for step in frame:
            if isinstance(step, dict):
                grid.show(step)
            else:
                region.move(*step[:2]).text(step[2])
        display.show(canvas)
        assert terminal.rows == canvas.chars


def test_a_painted_cell_is_wiped_when_the_screen_is():
    sent = []
    display = AnsiDisplay(sent.append, (12, 3), Appearance(), TerminalCapabilities())
    canvas = display.canvas((12, 3))
    grid = TileGrid(Region(canvas), Rect(0, 0, 8, 2), 1, {"a": Tile.of("  ", 1, CHOSEN)})
    for change in (lambda: None, lambda: grid.show({(1, 0): "a"}), canvas.clear):
        change(), display.show(canvas)
    assert len(sent) == 3 and sent[-1].endswith("  ")
