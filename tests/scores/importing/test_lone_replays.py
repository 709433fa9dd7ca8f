"""A replay that is imported by itself ranks only if all that ranks it can be checked."""

import pytest

from arcade.replay.checking import OTHER_BOTS, OTHER_PUZZLE
from arcade.replay.log import parse
from arcade.scores.store import ScoreStore
from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished, keep, puzzle, recorder_of, recordings_of, solved


@pytest.fixture
def log_file(tmp_path):
    def write(log):
        (tmp_path / "game.log").write_bytes(log if isinstance(log, bytes) else log.encode())
        return tmp_path / "game.log"

    return write


def made_up_puzzle(**options):
    """The default position takes one drop."""
    recorder = recorder_of("tetris", "puzzle", options=options)
    recorder.act("drop")
    return recorder


def win_over_a_bot_that_does_nothing(game):
    """In Tetris it only drops its pieces, at the pace of its level."""
    level = 20 if game == "tetris" else 15
    recorder = recorder_of(game, "versus", bot=True, options={"level": level})
    del recorder.auto_players[0]
    while not recorder.over:
        recorder.advance(recorder.log.clock + 290)
        if game == "tetris":
            recorder.act("2 drop")
    assert entry_of(recorder).ranked and recorder.status().outcome == "won"
    return recorder


def test_an_import_says_why_any_replay_is_not_ranked(cli, log_file):
    output = cli("scores", "--import", log_file(finished(deal="chosen").log))[1]
    assert "not ranked, because it was started with --seed" in output


@pytest.mark.parametrize("options", [{"number": 999_999}, {"number": 13}, {"lesson": 12}, {}])
def test_a_made_up_puzzle_is_kept_unranked_and_fails_to_verify(cli, scores, log_file, options):
    path = log_file(made_up_puzzle(**options).log)
    assert f"not ranked, because {OTHER_PUZZLE}" in cli("scores", "--import", path)[1]
    assert "0 added, 1 already there" in cli("scores", "--import", path)[1]
    assert [entry.ranked for entry in scores.entries()] == [False]
    for replay in (path, 1):
        status, _, errors = cli("replay", replay, "--verify")
        assert status == 1 and OTHER_PUZZLE in errors


def test_a_real_puzzle_ranks_once_its_player_has_come_that_far(cli, scores, log_file):
    path = log_file(solved(puzzle(furthest=12)).log)
    assert "ada has not solved puzzle 12" in cli("scores", "--import", path)[1]
    assert cli("replay", 1, "--verify")[0] == 0 and not scores.entry(1).ranked
    keep(scores, solved(puzzle(furthest=11)))
    assert "not ranked" not in cli("scores", "--import", path)[1]
    assert scores.entry(1).ranked and cli("replay", 1, "--verify")[0] == 0


@pytest.mark.parametrize("path", recordings_of("tetris", "puzzle"), ids=lambda path: path.name)
def test_each_recorded_puzzle_verifies_and_those_of_rules_2_are_still_set(cli, path):
    status, _, errors = cli("replay", path, "--verify")
    assert status == 0 and bool(errors) == (parse(path.read_bytes()).setup.rules == 1)


def test_a_real_puzzle_under_another_number_fails_to_verify(cli, log_file):
    log = solved(puzzle(furthest=12)).log
    log.setup = log.setup._replace(options={**log.setup.options, "number": 999_999})
    log.final_score = 999_999
    assert OTHER_PUZZLE in cli("replay", log_file(log), "--verify")[2]
    assert cli("replay", log_file(log), "--verify")[0] == 1


@pytest.mark.parametrize("lesson", range(12))
def test_each_lesson_ranks(cli, scores, log_file, lesson):
    cli("scores", "--import", log_file(solved(puzzle(furthest=lesson)).log))
    assert scores.entry(1).ranked


@pytest.mark.parametrize("game", ["tetris", "snake"])
def test_a_win_over_a_bot_that_does_nothing_is_not_ranked(cli, scores, log_file, game):
    path = log_file(win_over_a_bot_that_does_nothing(game).log)
    assert OTHER_BOTS in cli("scores", "--import", path)[1] and not scores.entry(1).ranked
    status, _, errors = cli("replay", 1, "--verify")
    assert status == 0 and "not fully confirmed" in errors


@pytest.mark.parametrize(
    "command", ["tetris --level 8", "tetris --level 17", "tetris --bots 3", "snake --level 9"]
)
def test_a_real_match_ranks_even_if_it_was_paused(cli, scores, log_file, folder, command):
    ada = (
        Player(f"{command} --mode versus").keys("down", "left").wait(777).keys("p", "p").wait(1500)
    )
    while "Another round" not in ada.screen:
        ada.keys("up", "space", "right", "down", "left", gap=310)
    other = folder / "other"
    cli("scores", "--scores", other, "--import", log_file(scores.log(1)))
    assert ScoreStore(str(other)).entry(1).ranked
    assert cli("replay", 1, "--verify")[2] == ""


def test_a_merge_keeps_each_rank_as_it_is_in_that_folder(cli, scores, log_file, tmp_path):
    theirs, stored = ScoreStore(str(tmp_path / "theirs")), win_over_a_bot_that_does_nothing("snake")
    keep(theirs, stored)
    cli("scores", "--scores", theirs.folder, "--import", log_file(made_up_puzzle(number=50).log))
    cli("scores", "--import", log_file(stored.log))
    assert not scores.entry(1).ranked
    cli("scores", "--import", theirs.folder)
    assert [entry.ranked for entry in scores.entries()] == [True, False]
    assert "0 added, 2 already there" in cli("scores", "--import", theirs.folder)[1]


def test_another_log_with_the_same_id_gives_an_unchecked_game_no_rank(cli, scores, log_file):
    forged = win_over_a_bot_that_does_nothing("snake").log
    cli("scores", "--import", log_file(forged))
    honest = finished("snake", "versus", id=forged.setup.id, options=forged.setup.options)
    cli("scores", "--import", log_file(honest.log))
    assert not scores.entry(1).ranked
