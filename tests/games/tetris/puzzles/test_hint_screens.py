"""A puzzle's hint is true, and costs points only when it is given."""

import shutil

import pytest

from arcade.games.tetris.puzzles import hints
from arcade.kit.thinking import ThinkingQueue
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder, verify
from tests.support.fake_terminal import Player
from tests.support.games import DATA, drawn, recorder_of, saved_log
from tests.support.tetris.puzzles import DEEP_DIG, KEYS, PUZZLE, asked, next_presses, well_of

SEED_144 = f"{PUZZLE} --seed 144"
OFF_THE_KNOWN_SOLUTION = "c", "a", "s", "space"


def follow_the_hint(player):
    return player.keys(*map(KEYS.get, next_presses(well_of(player))), gap=250)


def test_it_finds_a_solution_other_than_the_known_one(cli, scores):
    ada = Player(SEED_144).keys(*OFF_THE_KNOWN_SOLUTION, "h").sees("Hint", "<>", "Worth 75")
    follow_the_hint(follow_the_hint(ada).keys("h").sees("Worth 50")).wait(1500).sees("SOLVED")
    assert scores.entry(1).score == 50 and cli("replay", 1, "--verify")[0] == 0
    ada.keys("w").wait(600).sees("<>").sees_no("hint ")


def test_it_is_free_to_learn_that_there_is_no_solution():
    ada = Player(SEED_144).keys("space", "space", "h", gap=250)
    ada.wait(1000).sees("No solution now", "Worth 100").keys("q")
    assert saved_log().actions[-2:] == ["hint", "hint impossible"]
    Player(SEED_144).keys("y", "p").sees("No solution now", "Worth 100")


def test_a_search_that_gives_up_is_free_and_claims_no_proof(monkeypatch):
    monkeypatch.setattr(hints, "_WIDTHS", (1,))
    recorder = asked(DEEP_DIG)
    assert "No hint found" in drawn(recorder) and recorder.game.points == 100


def test_a_hint_for_a_piece_that_was_held_asks_for_an_undo_which_is_free():
    ada = Player("tetris --lesson 4").keys("c", "h").sees("undo a piece", "<>")
    ada.keys("u").sees("rotate clockwise", "then drop")
    assert (well_of(ada).undos, well_of(ada).hints) == (0, 1)


def test_a_long_search_takes_short_turns_in_the_queue_while_the_keys_work():
    recorder, queue = (
        recorder_of("tetris", "puzzle", options={"position": DEEP_DIG}),
        ThinkingQueue(),
    )
    recorder.think_in(queue)
    recorder.act("hint")
    recorder.advance(10_000)
    assert "Searching" in drawn(recorder)
    turns = []
    while recorder.game.awaits_a_hint:
        recorder.act("cw")
        turns.append(len(list(iter(queue.use_idle_time, False))))
        recorder.advance(recorder.log.clock + 16)
    assert len(turns) > 5 and max(turns) < 20
    assert recorder.game.hint_answer == asked(DEEP_DIG).game.hint_answer


def test_the_loop_finishes_a_long_search_and_then_sleeps(monkeypatch):
    monkeypatch.setattr(hints, "_STEPS_A_TURN", 1)
    ada = Player(SEED_144).keys(*OFF_THE_KNOWN_SOLUTION).keys("h", gap=0).sees("Searching")
    assert ada.sees("Worth 100").wait(5000).sees("Hint", "Worth 75").terminal.deadline is None


def test_a_hint_that_is_put_away_before_it_comes_is_free(monkeypatch):
    monkeypatch.setattr(hints, "_STEPS_A_TURN", 1)
    ada = Player(SEED_144).keys(*OFF_THE_KNOWN_SOLUTION).keys("h", "h", gap=0)
    assert ada.wait(5000).sees("Worth 100").sees_no("Searching").terminal.deadline is None


@pytest.mark.parametrize(("rules", "score"), [(1, 40), (2, 65)])
def test_a_stored_puzzle_pays_by_its_own_rules(rules, score):
    """Both logs ask for one hint where there is no solution, undo, and ask for another."""
    log = parse((DATA / "practice" / f"puzzle-hints-{rules}.log").read_bytes())
    assert (log.setup.rules, verify(log).score) == (rules, score)


def test_a_puzzle_of_rules_1_still_shows_hints_and_logs_no_answers():
    recorder = recorder_of("tetris", "puzzle", rules=1)
    recorder.act("hint")
    recorder.advance(1000)
    assert "just drop" in drawn(Recorder(parse(recorder.log.encode())))
    assert (recorder.log.actions, recorder.game.points) == (["hint"], 75)


def test_a_row_of_rules_1_with_a_hint_and_quick_taps_verifies(cli, folder, scores):
    folder.mkdir()
    shutil.copy(DATA / "scores-4-quick-taps.db", folder / "scores.db")
    assert scores.entry(2).score == 75 and cli("replay", 2, "--verify")[0] == 0
