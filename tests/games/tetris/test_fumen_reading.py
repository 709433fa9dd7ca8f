"""The expected positions are what knewjade/tetris-fumen 1.1.3 decodes."""

from urllib.parse import quote

import pytest

from arcade.games.tetris.fumen import MAX_LENGTH, position_in
from tests.support.fake_terminal import Player
from tests.support.games import saved_log

FOUR_ROWS = "v115@9gF8DeF8DeF8DeF8NeAgH"
SLOT = "###....###/###...####/####.#####"
ONE_ROW = "######...."
QUIZ = "v115@bhF8DeI8AeAgWyAFLDmClcJSAVz1TAVGEfETYk2AFb?OLCFrgfCT4azBlfrHBFwDfE2Cx2Bl/PwB53AAA"


@pytest.mark.parametrize(
    "text",
    [
        FOUR_ROWS,
        "https://example.org/?a=1&d=" + quote(FOUR_ROWS) + "&b=2",
        "https://example.org/?m115@9gF8DeF8?DeF8DeF8NeAgH#english.js",
        " D115@9gF8DeF8\r\nDeF8DeF8NeAgH\n",
    ],
)
def test_a_fumen_is_found_in_its_text(text):
    assert position_in(text) == "/".join(["######...."] * 4) + "||"


POSITIONS = {
    "a piece that overlaps": ("v115@HhC8DeF8CeH8AeE8JeTJJvhAAAA", f"{SLOT}||O"),
    "a row that rises": ("v115@HhC8DeF8CeH8AeM8AeA8AYJvhAAAA", f"{SLOT}||"),
    "a mirror, and a piece outside": ("v115@bhF8DeI8Ae15OvhCxEAXSfTSf", f"{ONE_ROW}||TIO"),
    "a quiz in lower case, with a wide space": (QUIZ, f"{ONE_ROW}|T|IOS"),
    "version 110": ("v110@neI3qbA4G", "#########.||"),
}


@pytest.mark.parametrize(("text", "position"), POSITIONS.values(), ids=POSITIONS)
def test_what_the_reference_reads_opens(text, position):
    assert position_in(text) == position
    Player(f"tetris --fumen {text}").keys("space").sees("Pieces 1")


def test_a_quiz_is_played_and_resumed():
    Player(f"tetris --fumen {QUIZ}").keys("right", "right", "right", "space").sees("Lines 1").keys(
        "q"
    )
    ada = Player().open("Scores", "unfinished").keys("enter").sees("Lines 1")
    ada.keys("p", "u", *["space"] * 5).sees("Pieces 5")


def test_the_longest_fumen_fits_in_a_log():
    sixty_four_pages = "vh/" + "TJJ" * 64
    count = MAX_LENGTH // len(sixty_four_pages)
    Player(f"tetris --fumen v115@{sixty_four_pages * count}").keys("space", "q")
    assert saved_log().setup.options["fumen"] == "||" + "O" * 64 * count


@pytest.mark.parametrize(
    "text",
    ["", "v115@", "v115@?", FOUR_ROWS[:-2], QUIZ[:-1], "v115@vDAgH", FOUR_ROWS + "?" * MAX_LENGTH],
    ids=len,
)
def test_a_bad_fumen_gets_one_line(cli, text):
    status, _, errors = cli("tetris", "--fumen", text)
    assert (status, errors.count("\n")) == (2, 1) and "fumen" in errors
