import gc
import json

import pytest

from arcade.core.progress import unreported
from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review import judge
from arcade.games.tetris.review.verdict import MoveJudge
from arcade.games.tetris.rules.finesse import actions_for
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition
from arcade.replay.log import parse
from arcade.replay.review import review
from tests.support.games import DATA, finished, keep, recorder_of
from tests.support.tetris.reviews import SLOT, bots_game, reviewed

SHAFT = "/".join(["#########."] * 4)


@pytest.mark.parametrize(
    ("mode", "position", "presses", "words"),
    [
        ("versus", f"{SLOT}||TIOSZL", "ccw,left,left,drop", "a T-spin double was there"),
        ("ultra", f"{SHAFT}/########.#|O|ISZJLO", "left wall,drop", "a Tetris was there"),
        ("sprint", "####.#####/####.#####||IOJLTS", "drop", "made two holes"),
        ("dig", "#####.####/####.#####||IOOSZO", "drop", "a row of garbage could be cleared"),
        ("versus", "###....###|O|ISZSZO", "cw,left wall,drop", "a perfect clear was there"),
        ("marathon", "/".join(["#####....."] * 19) + "||OIJLSZ", "left,drop", "no way to survive"),
    ],
)
def test_it_says_what_went_wrong(mode, position, presses, words):
    (move,) = reviewed(mode, position, presses)
    assert (move.piece, words in move.words) == (1, True), move.words


def test_a_plain_clear_is_a_mistake_in_a_match_and_none_in_a_sprint():
    position, presses = "###...####/####.#####/####.#####/####.#####|J|TOSZLI", "half,drop"
    assert reviewed("versus", position, presses) and not reviewed("sprint", position, presses)


@pytest.mark.parametrize("mode", ["marathon", "ultra"])
def test_a_game_for_points_is_judged_by_points_and_not_by_the_rows_that_it_would_send(mode):
    """A perfect clear of one row sends ten rows of garbage, but pays few points."""
    position, presses = "###....###|O|ISZSZO", "cw,left wall,drop"
    (alone,), (in_a_match,) = (
        reviewed(mode, position, presses),
        reviewed("versus", position, presses),
    )
    assert alone.loss < in_a_match.loss / 2


def test_mistakes_with_neighbouring_pieces_count_as_one():
    """The last line shows that the second piece is a mistake too."""
    moves = reviewed("sprint", "####.####./####.####.||IIOJLTS", "drop,right wall,drop")
    assert [move.piece for move in moves] in ([1], [2])
    assert reviewed("sprint", "...IIII.../####.####./####.####.||IOJLTS", "right wall,drop")


def test_it_does_not_know_the_pieces_past_the_previews():
    reviews = [reviewed("versus", f"{SLOT}|O|LSZJOS{last}", "left,left,drop") for last in "IT"]
    assert reviews[0] == reviews[1] and reviews[0][0].as_json()["queue"] == "LSZJOS"


def test_trying_again_starts_from_that_moment_and_hints_at_each_move_of_the_better_line():
    moves = review(bots_game("ultra", level=3).log, 0, unreported)
    assert len(moves) >= 3 and moves == sorted(moves, key=lambda move: -move.loss)
    for move in moves:
        facts = move.as_json()
        well = PracticeWell(9, start=StartingPosition.parse(move.practice_at(0)["fumen"]))
        assert well.board.rows[::-1] == facts["stack"]
        assert well.piece.shape + "".join(well.previews) == facts["queue"]
        for step in facts["line"]:
            hint, way = hint_for(well)
            assert set(hint.piece.cells) == set(step["cells"])
            press_all(well, [*way, "drop"])


def test_a_piece_that_was_taken_back_is_not_judged():
    recorder = recorder_of("tetris", "practice", options={"fumen": f"{SLOT}||TIOSZL"})
    recorder.act("drop")
    assert review(recorder.log, 0, unreported)
    recorder.act("undo")
    assert not review(recorder.log, 0, unreported)


def test_the_command_prints_an_unfinished_log_as_text_and_as_json(cli, tmp_path):
    path = tmp_path / "game.log"
    cli("bot", "tetris", "--strength", 1, "--pieces", 20, "--export", path)
    assert b" end " not in path.read_bytes()
    moves = json.loads(cli("replay", path, "--review", "--json")[1])
    assert all(1 <= move["piece"] <= 20 and move["ms"] > 0 and move["loss"] > 0 for move in moves)
    text = cli("replay", path, "--review")[1]
    assert text.startswith(f"Piece {moves[0]['piece']} at") and moves[0]["words"] in text
    assert text.count("<>") == 8 * len(moves) and text.isascii()


def test_a_match_is_reviewed_for_the_seat_that_is_asked_for():
    log = parse((DATA / "matches" / "tetris-bots-3.log").read_bytes())
    assert review(log, 0, unreported) != review(log, 1, unreported)


@pytest.mark.parametrize(("game", "mode"), [("snake", "normal"), ("tetris", "classic")])
def test_a_mode_with_no_review_says_so(cli, scores, game, mode):
    keep(scores, finished(game, mode, bot_ms=0))
    assert cli("replay", 1, "--review") == (1, "", f"arcade: {game.title()} {mode} has no review\n")


def test_it_says_when_the_better_move_takes_the_hold_or_a_spin():
    (move,) = reviewed("versus", f"{SLOT}|T|OISZLJ", "left,left,drop")
    assert (move.as_json()["better_shape"], move.as_json()["how"]) == ("T", "hold, spin")
    assert move.words.endswith("Better: swap with Hold and spin the T in.")


@pytest.mark.parametrize("mode", ["marathon", "practice"])
def test_a_long_game_is_not_kept_in_memory(mode, monkeypatch):
    monkeypatch.setattr(judge, "PRACTICE_PIECES", 60)
    monkeypatch.setattr(judge, "_CLOSE_LOOKS", 2)
    recorder = recorder_of("tetris", mode)
    recorder.auto_players.append(ModernTetrisBot())
    recorder.advance(150_000)
    counts, verdict = [], MoveJudge.verdict

    def counting(one):
        if one._piece.number % 50 == 49:
            counts.append(sum(type(thing) is PlacedPiece for thing in gc.get_objects()))
        return verdict(one)

    monkeypatch.setattr(MoveJudge, "verdict", counting)
    progress = []
    review(recorder.log, 0, progress.append)
    assert recorder.game.figures["pieces"] > 250 and max(counts) < 100
    assert progress == sorted(progress) and progress[-1] <= 1


def test_pieces_that_were_taken_back_hide_no_earlier_mistake(monkeypatch):
    monkeypatch.setattr(judge, "_CLOSE_LOOKS", 1)
    recorder = recorder_of("tetris", "practice", options={"fumen": "####.#####/####.#####||IOJLTS"})
    recorder.act("drop")
    before = review(recorder.log, 0, unreported)
    for action in ["drop"] * 9 + ["undo"] * 9:
        recorder.act(action)
    assert review(recorder.log, 0, unreported) == before != []


def test_a_piece_that_was_played_again_is_judged_where_it_stands():
    recorder = recorder_of("tetris", "practice", options={"fumen": f"{SLOT}||TIOSZL"})
    recorder.act("drop")
    recorder.act("undo")
    for step in (*hint_for(recorder.game)[1], "drop"):
        for action in actions_for(recorder.game.board, recorder.game.piece, step):
            recorder.act(action)
    assert not review(recorder.log, 0, unreported)
