import sys
from urllib.parse import quote

import pytest

from arcade.games.tetris.fumen import position_in
from arcade.replay.log import parse
from arcade.replay.recorder import verified
from arcade.store.records import Entry
from tests.support.fake_terminal import Player
from tests.support.games import DATA, bots_match, recorder_of

library = pytest.importorskip("py_fumen_py", reason="install the fumen extra")

FOUR_ROWS = "v115@9gF8DeF8DeF8DeF8NeAgH"
PICTURE = "/".join(["######...."] * 4)


def rows_after(page):
    field = page.field.copy()
    field.lock(page.operation)
    field.clear_line()
    return field.string(with_garbage=False).replace("_", ".").replace("X", "#").split()


@pytest.mark.parametrize(
    "text",
    [
        FOUR_ROWS,
        "https://example.org/?a=1&d=" + quote(FOUR_ROWS) + "&b=2",
        "https://example.org/?m115@9gF8DeF8?DeF8DeF8NeAgH#english.js",
    ],
)
def test_a_fumen_is_found_in_its_text(text):
    assert position_in(text) == f"{PICTURE}||"


def test_a_quiz_gives_the_hold_and_queue_and_resumes_with_no_extra(monkeypatch):
    page = library.decode(FOUR_ROWS)[0]
    page.comment = "#Q=[T](I)OS;LOTS"
    text = library.encode([page])
    assert position_in(text) == f"{PICTURE}|T|IOS"
    ada = Player(f"tetris --fumen {text}").keys("right", "right", "right", "space")
    ada.sees("Lines 1").keys("q")
    monkeypatch.setitem(sys.modules, "py_fumen_py", None)
    ada = Player().keys("end", "up", "up", "enter", "enter").sees("Lines 1")
    ada.keys("p", "u", *["space"] * 5).sees("Pieces 5")


@pytest.mark.parametrize("text", ["", "v115@", "v115@?", FOUR_ROWS[:-2], FOUR_ROWS + "?" * 10_000])
def test_a_bad_fumen_gets_one_line(cli, text):
    status, _, errors = cli("tetris", "--fumen", text)
    assert (status, errors.count("\n")) == (2, 1) and "fumen" in errors


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "py_fumen_py", None)
    assert "fumen extra" in cli("tetris", "--fumen", FOUR_ROWS)[2]


@pytest.mark.parametrize("mode", ["marathon", "sprint", "dig", "versus"])
def test_a_game_has_a_page_for_each_piece(cli, mode):
    path = DATA / "replays" / f"tetris-{mode}-2.log"
    game = verified(parse(path.read_bytes())).game
    well = game.player if mode == "versus" else game
    pages = library.decode(cli("replay", path, "--fumen")[1])
    assert len(pages) == well.figures["pieces"]
    assert rows_after(pages[-1]) == list(well.board.rows[::-1])
    if mode == "sprint":  # with no garbage, each field follows from the piece before it
        assert all(page.refs.field == 0 for page in pages[1:])


def test_a_match_gives_the_rows_seat(cli, scores):
    recorder = bots_match("tetris", (15, 1, 6), seed=1)
    while not recorder.over:
        recorder.advance(recorder.log.clock + 1000)
    scores.add_all([(entry, recorder.log.encode()) for entry in Entry.all_of(recorder)])
    assert len({entry.figures["pieces"] for entry in scores.entries()}) == 3
    for entry in scores.entries():
        pages = library.decode(cli("replay", entry.id, "--fumen")[1])
        assert len(pages) == entry.figures["pieces"]


def test_practice_gives_what_stands_and_reads_back(cli, tmp_path):
    recorder = recorder_of("tetris", "practice", options={"fumen": f"{PICTURE}||TSZL"})
    for action in ("drop", "drop", "undo", "hold", "drop"):
        recorder.act(action)
    (tmp_path / "game.log").write_bytes(recorder.log.encode())
    assert position_in(cli("replay", tmp_path / "game.log", "--fumen")[1]) == f"{PICTURE}||TZ"


@pytest.mark.parametrize("name", ["tetris-classic", "snake-normal"])
def test_other_games_get_one_line(cli, name):
    status, _, errors = cli("replay", DATA / "replays" / f"{name}-1.log", "--fumen")
    assert (status, errors.count("\n")) == (1, 1) and "modern Tetris" in errors
