import gc
import json
from functools import reduce

import pytest

from arcade import games
from arcade.core.progress import unreported
from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review import judge
from arcade.games.tetris.review.words import holes_in
from arcade.games.tetris.rules.board import GRID, Board
from arcade.games.tetris.rules.finesse import actions_for
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition
from arcade.replay.log import parse
from arcade.replay.review import review
from tests.support.games import DATA, finished, keep, recorder_of

SLOT = "##......../#...######/##.#######"
SHAFT = "/".join(["#########."] * 4)


def reviewed(mode, position, presses):
    """The review of a game of this mode that starts from this position."""
    start = StartingPosition.parse(position)
    rules = games.find("tetris").mode(mode)

    def new_game():
        game = rules.start(recorder_of("tetris", mode).log.setup)
        well = game.wells[0] if mode == "versus" else game
        well.board, well.held, well._bag = start.board, start.held or None, list(start.queue * 3)
        well._spawn(0, well._deal())
        return game, well

    (game, well), inputs = new_game(), []
    for press in presses.split(","):
        for action in actions_for(well.board, well.piece, press):
            inputs.append((0, f"1 {action}" if mode == "versus" else action))
            game.act(*inputs[-1])
    return rules.review.find(new_game()[0], inputs, 0, unreported)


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
    """The second piece is a mistake too, but it only repeats the first."""
    moves = reviewed("sprint", "####.#####/####.#####||IOOOOOO", ",".join(["drop"] * 6))
    assert [move.piece for move in moves] == [1, 6]


def test_it_does_not_know_the_pieces_past_the_previews():
    reviews = [reviewed("versus", f"{SLOT}|O|LSZJOS{last}", "left,left,drop") for last in "IT"]
    assert reviews[0] == reviews[1] and reviews[0][0].scene.queue == "LSZJOS"


def test_trying_again_starts_from_that_moment_and_hints_at_the_better_move():
    moves = review(finished("tetris", "ultra", bot_ms=20_000).log, 0, unreported)
    assert len(moves) == 5 and moves == sorted(moves, key=lambda move: -move.loss)
    for move in moves:
        well = PracticeWell(9, start=StartingPosition.parse(move.practice["fumen"]))
        assert well.board.rows[::-1] == move.scene.stack
        assert well.piece.shape + "".join(well.previews) == move.scene.queue
        assert set(hint_for(well)[0].piece.cells) == set(move.scene.better)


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
    log.clock = 15_000
    assert review(log, 0, unreported) != review(log, 1, unreported)


@pytest.mark.parametrize(("game", "mode"), [("snake", "normal"), ("tetris", "classic")])
def test_a_mode_with_no_review_says_so(cli, scores, game, mode):
    keep(scores, finished(game, mode, bot_ms=0))
    assert cli("replay", 1, "--review") == (1, "", f"arcade: {game.title()} {mode} has no review\n")


def test_it_says_when_the_better_move_takes_the_hold_or_a_spin():
    (move,) = reviewed("versus", f"{SLOT}|T|OISZLJ", "left,left,drop")
    assert (move.scene.better_shape, move.scene.how) == ("T", "hold, spin")


def test_no_clear_that_makes_no_hole_is_a_mistake_in_a_sprint():
    recorder = recorder_of("tetris", "sprint", seed=1)
    recorder.auto_players.append(games.find("tetris").match_mode.seat_bot(1, 0, 4))
    recorder.advance(10**6)
    scenes = [move.scene for move in review(recorder.log, 0, unreported)]
    assert scenes
    for scene in scenes:
        before = Board.from_picture(scene.stack)
        after = before.bits | GRID.of_cells(scene.played)
        full = [y for y in reversed(range(20)) if GRID.row(after, y) == GRID.full_row]
        assert not full or holes_in(reduce(GRID.without_row, full, after)) > holes_in(before.bits)


@pytest.mark.parametrize("mode", ["marathon", "practice"])
def test_a_long_game_is_not_kept_in_memory(mode, monkeypatch):
    recorder = recorder_of("tetris", mode)
    recorder.auto_players.append(ModernTetrisBot())
    recorder.advance(150_000)
    counts, judge_one = [], judge._judge

    def counting(piece, *more):
        if piece.number % 100 == 99:
            counts.append(sum(type(thing) is PlacedPiece for thing in gc.get_objects()))
        return judge_one(piece, *more)

    monkeypatch.setattr(judge, "_judge", counting)
    progress = []
    assert review(recorder.log, 0, progress.append) and recorder.game.figures["pieces"] > 250
    assert max(counts) < (20 if mode == "marathon" else 80)
    assert progress == sorted(progress) and 0.9 < progress[-1] <= 1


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
