"""What the review must never blame, and that its words are true."""

import pytest

from arcade.core.progress import unreported
from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.history import placed_pieces
from arcade.games.tetris.openers.shapes import OPENERS
from arcade.games.tetris.openers.well import OpenerWell
from arcade.games.tetris.review import judge
from arcade.games.tetris.review.lines import line_of
from arcade.games.tetris.review.reasons import Case, reason_for
from arcade.games.tetris.rules.board import GRID
from arcade.games.tetris.rules.finesse import actions_for
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.start import StartingPosition
from arcade.replay.review import review
from tests.support.games import recorder_of
from tests.support.tetris.openers import right_presses
from tests.support.tetris.reviews import SLOT, bots_game, press_in, reviewed

SHAFT = "/".join(["#########."] * 4)


def opener_played(name, seed):
    """The position that it is dealt, and the presses for each piece up to its payoff."""
    well, pieces = OpenerWell(seed, OPENERS[name]), []
    position = f"||{well.start.queue}"
    while not well.finished:
        pieces.append(",".join(right_presses(well)))
        press_all(well, pieces[-1].split(","))
    return position, pieces


@pytest.mark.parametrize("mode", ["versus", "marathon"])
@pytest.mark.parametrize("name", OPENERS)
def test_an_opener_that_pays_off_is_not_blamed(name, mode):
    for seed in range(8):
        position, pieces = opener_played(name, seed)
        assert reviewed(mode, position, ",".join(pieces)) == []


def test_it_is_what_followed_that_excuses_an_opener(monkeypatch):
    monkeypatch.setattr(judge, "FOLLOWED_PIECES", 0)
    games = [opener_played("dt", seed) for seed in range(4)]
    assert any(reviewed("versus", position, ",".join(pieces)) for position, pieces in games)


def played_by_the_hints(mode, seed, pieces):
    recorder, practice = recorder_of("tetris", mode, seed=seed), PracticeWell(seed)
    while practice.figures["pieces"] < pieces:
        press, *_ = *hint_for(practice)[1], "drop"  # The hint is read again after each press.
        press_in(recorder, [press])
        press_all(practice, [press])
    return recorder


@pytest.mark.parametrize(
    ("mode", "seed"), [("practice", 1), ("versus", 2), ("marathon", 3), ("sprint", 4)]
)
def test_a_game_that_follows_the_hints_has_no_fault(mode, seed):
    recorder = played_by_the_hints(mode, seed, 80)
    assert [move for move in review(recorder.log, 0, unreported) if move.kind == "move"] == []


def test_the_hints_own_move_is_excused_even_if_the_wide_search_dislikes_it(monkeypatch):
    position, presses = "####.#####/####.#####||IOJLTS", "drop"
    (move,) = reviewed("sprint", position, presses)
    monkeypatch.setattr(judge, "hinted_moves_in", lambda position: [move.placed.move])
    assert reviewed("sprint", position, presses) == []


def test_a_chance_that_is_taken_a_little_later_is_not_missed():
    position, wasted = f"{SHAFT}/#########.|O|ISZJLI", "left wall,drop"
    assert "a Tetris was there" in reviewed("ultra", position, wasted, chain=1)[0].words
    later = "right,right,drop,left wall,drop,drop,left wall,drop,cw,right wall,drop"
    assert all(move.piece > 1 for move in reviewed("ultra", position, f"{wasted},{later}", chain=1))


def test_a_hole_that_is_gone_at_once_is_no_mistake():
    position, covering = "####.#####/####.#####||IJLOTS", "drop"
    assert reviewed("sprint", position, covering)
    assert not reviewed("sprint", position, f"{covering},left wall,drop,right wall,drop")


@pytest.mark.parametrize(
    ("pieces", "presses", "how", "advice"),
    [
        ("T|OISZLJ", "hold,ccw,left,left,drop", "spin", "spin the T in as shown."),
        ("O|TISZLJ", "hold,left,left,drop", "no hold, spin", "spin the T in without using Hold."),
        ("|OTSZLJ", "left,left,drop", "hold, spin", "hold the O and spin the T in."),
    ],
)
def test_it_names_the_hold_only_where_the_moves_differ_in_it(pieces, presses, how, advice):
    (move,) = reviewed("versus", f"{SLOT}|{pieces}", presses)
    assert (move.as_json()["how"], move.words.partition("Better: ")[2]) == (how, advice)


def test_it_says_so_if_the_better_move_spends_a_held_i():
    (move,) = reviewed("versus", "#.#.#.#.#./#.#.#.#.#./#.#.#.#.#.|I|OSZOSZ", "drop")
    assert "though that spends your held I" in move.words


@pytest.mark.parametrize(
    ("position", "presses", "words", "clear"),
    [
        (
            f"#######.../{SHAFT}|O|JSIZLT",
            "half,right wall,drop",
            "This double broke your back-to-back run",
            "Tetris",
        ),
        (
            f"{SLOT}|J|OLTSZI",
            "left,left,drop",
            "You had a slot for a T-spin double, but this move spoilt it",
            "T-spin Double",
        ),
        (
            ".........L/.S.....LLL/SSS.JJJJJZ|O|TZILOJ",
            "half,left,drop",
            "You spent the T, which could make a T-spin double three pieces later",
            "T-spin Double",
        ),
    ],
)
def test_a_clear_that_it_speaks_of_ends_the_better_line(position, presses, words, clear):
    (move,) = reviewed("versus", position, presses, chain=1)
    assert words in move.words and move.better[-1].clear.names()[0] == clear


def test_in_a_dig_it_blames_blocks_over_the_next_gap_if_that_row_then_took_long():
    start = StartingPosition.parse("OO......../.#########/#####.####||OIJLTS")
    well = PracticeWell(0, start=start)
    presses = ["left wall", "drop", *["right", "right", "drop"] * 5]
    inputs = []
    for press in presses:
        inputs += [(0, action) for action in actions_for(well.board, well.piece, press)]
        press_all(well, [press])
    well = PracticeWell(0, start=start._replace(goal=Goal("dig", 2)))
    first, *later = placed_pieces(well, well, inputs)
    played, better = (line_of(first, [move]) for move in (first.move, later[0].move))
    digs = later[-1]._replace(clear=LineClear(0, (1,), "", False, 0, False))
    better.append(better[0]._replace(clear=digs.clear))

    def reason(pieces):
        return reason_for(Case(first, [*later[: pieces - 1], digs], played[0], better, False))

    assert "over the next garbage hole, which then took 5 pieces" in reason(5).words
    assert GRID.cells_in(reason(5).holes) == ((0, 1),) and reason(4) is None


def test_dropping_pieces_to_end_a_game_does_not_crowd_out_its_real_mistakes():
    recorder = bots_game("marathon", level=3, ms=40_000)
    recorder.auto_players.clear()
    steered = recorder.game.figures["pieces"] + 1
    while not recorder.over:
        recorder.act("drop")
    moves = review(recorder.log, 0, unreported)
    assert moves and all(move.piece <= steered for move in moves)


@pytest.mark.parametrize("mode", ["marathon", "dig", "survival"])
def test_what_a_verdict_says_is_in_its_pictures(mode):
    moves = [
        move for seed in (1, 2, 3) for move in review(bots_game(mode, 3, seed).log, 0, unreported)
    ]
    assert len(moves) >= 3
    for move in moves:
        last, before = move.better[-1].clear, move.placed.board.bits
        for prize in ("T-spin double", "Tetris"):
            assert f"a {prize}" not in move.words or last.names()[0].lower() == prize.lower()
        assert move.holes & GRID.holes(before | move.placed.move.bits) == move.holes
        assert ("made a hole" in move.words) <= (move.holes.bit_count() == 1)


def test_a_sprint_shows_its_longest_pauses_and_the_keys_that_it_wasted():
    taps = "left,200,left,200,left,200,left,drop"  # for an O, whose short way is one held key
    presses = f"300,drop,2900,right wall,drop,100,{taps},300,drop,1500,right wall,drop,100,{taps}"
    moves = reviewed("sprint", "||OOOOOOO", presses + ",300,drop,300,right wall,drop,300,drop")
    assert [(move.kind, move.piece, move.loss) for move in moves if move.kind != "move"] == [
        ("pause", 2, 3.8),
        ("keys", 3, 6),
    ]
    assert "take 0.30 s for a piece, and 2 pauses added 3.8 s" in moves[0].words
    assert moves[0].as_json()["pauses"] == [
        {"piece": 2, "took_ms": 2900},
        {"piece": 5, "took_ms": 1500},
    ]
    assert moves[0].steps[1].moment.notes[:2] == ["Shown here", "Piece 5: 1.5 s"]
    tried = [StartingPosition.parse(moves[0].practice_at(step)["fumen"]) for step in (0, 1)]
    assert [start.board.bits.bit_count() // 4 for start in tried] == [1, 4]
    assert "You pressed 4 keys to steer this O, and it needs 1" in moves[1].words
    assert {"to left wall", "Wasted keys 6"} <= set(moves[1].notes)
    assert {move.kind for move in reviewed("ultra", "||OOOOOOO", presses)} <= {"move"}


@pytest.mark.parametrize(
    ("position", "press", "lesson"),
    [
        ("||SOOOOO", "drop", "Here, the piece had no clean place."),
        ("||IOOOOO", "hold,drop", "Here, you used Hold."),
        ("###....###/.#########||IOOOOO", "drop", "Here, the stack had a hole."),
        ("#.........||SOOOOO", "right,drop", "Here, the piece was an S or a Z."),
        ("||IOOOOO", "drop", "Read the next piece"),
        ("#........./.#........||IOOOOO", "drop", "Read the next piece"),  # All had a hole.
    ],
)
def test_it_says_what_a_sprints_pauses_had_in_common(position, press, lesson):
    presses = f"900,{press},100,right wall,drop,100,right wall,drop"
    assert lesson in reviewed("sprint", position, presses)[0].words
