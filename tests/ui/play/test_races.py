"""Racing a replay: your best, or a challenge."""

import os
import shlex
import shutil

import pytest

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.host.ssh import remote
from arcade.replay.log import GameLog, GameLogError, parse
from arcade.replay.race import ReplayRace
from arcade.replay.recorder import Recorder, verify
from arcade.scores.journals.opponents import RaceOpponentStore
from tests.support.fake_terminal import Player
from tests.support.games import DATA, MODES, finished, keep, recorder_of, saved_log

RESUME = "Resume? (y/n)"


@pytest.fixture(scope="module")
def sprint():
    recorder = recorder_of("tetris", "sprint", bot=True, player="bob")
    recorder.advance(600_000)
    assert recorder.status().outcome == "won"
    return recorder


@pytest.fixture
def file(tmp_path, sprint):
    path = tmp_path / "bob.log"
    path.write_bytes(sprint.log.encode())
    return path


def challenging(file, flags="", **more):
    return Player(f"tetris --race {shlex.quote(str(file))} {flags}", **more)


def beside(player):
    return [row[60:] for row in player.screen.splitlines()[:-1]]


def test_a_race_with_your_best_is_ranked_and_run_again(scores, folder):
    keep(scores, finished("tetris", "marathon", player="bob", bot_ms=9000))
    best = keep(scores, finished("tetris", "marathon")).entry
    ada = Player("tetris --race best").sees("Your best", "Neck and neck")
    ada.keys("left").wait(5000).sees("points behind").top_out()
    mine = scores.entries()[-1]
    assert mine.ranked and mine.seed != best.seed
    ada.sees(f"Your best wins by {best.score - mine.score} points")
    ada.keys("y").sees("Your best", "Neck and neck").keys("q")
    assert not list(folder.glob("opponents*/*"))


def test_with_no_best_it_says_so_and_the_next_round_has_one():
    ada = Player("tetris --race best").sees("No best game yet").top_out()
    ada.keys("y").sees("Your best", "Neck and neck")


def test_the_start_screen_has_a_key_for_it(scores):
    keep(scores, finished("tetris", "marathon"))
    ada = Player().sees("R race your best")
    ada.keys("r").sees("Your best", "Neck and neck")


def test_the_start_screen_offers_no_race_to_a_player_with_no_best_game(scores):
    keep(scores, finished("tetris", "marathon", player="bob"))
    Player().sees("B watch the bot").sees_no("race your best").keys("r").sees("> marathon")


def test_a_challenge_has_the_replays_deal_and_is_not_ranked(scores, sprint):
    keep(scores, sprint)
    ada = Player("tetris --race 1").sees("sprint", "bob").top_out()
    ada.sees("bob wins by 40 lines", "Not ranked: you raced a replay")
    mine = scores.entries()[-1]
    assert (mine.seed, mine.ranked, mine.player) == (sprint.log.setup.seed, False, "ada")
    assert verify(parse(scores.log(mine.id))).score == mine.score


def test_two_finishes_are_compared_by_time(sprint):
    late = GameLog(sprint.log.setup._replace(player="ada"))
    late.times, late.actions = sprint.log.times[:], sprint.log.actions
    late.times[-1] = late.clock = sprint.log.clock + 25
    assert ReplayRace(Recorder(late), sprint.log).result() == (-25, "bob wins by 0.025 s")
    assert ReplayRace(sprint, late).result() == (25, "You win by 0.025 s")
    assert ReplayRace(sprint, sprint.log).result() == (0, "The race is a tie")


def test_the_opponent_moves_between_keys_and_hides_in_a_pause(file):
    ada = challenging(file)
    empty = beside(ada.keys("p"))
    ada.keys("p", "left").wait(8000).sees("You: ", "lines behind")
    running, frames = beside(ada), ada.terminal.frames
    assert ada.wait(900).terminal.frames > frames + 3
    assert beside(ada.keys("p"))[-11:] == empty[-11:] != running[-11:]


def test_a_small_window_has_only_the_lead(file):
    challenging(file, size=(44, 16)).keys("left").wait(8000).sees("lines behind").sees_no("bob")


def test_snake_keeps_its_board_and_shares_a_wide_window(scores):
    keep(scores, finished())
    ada = Player("snake --size large --race best").sees("@@", "Neck and neck").sees_no("Your best")
    assert ada.resize(160, 45).sees("Your best").screen.count("@@") == 2


def test_a_killed_challenge_resumes_from_the_list_when_its_file_has_gone(file):
    before = beside(challenging(file).keys("left").wait(8000).keys("p"))
    file.unlink()
    ada = Player().open("Scores", "unfinished").keys("enter").sees("Paused", "bob")
    assert beside(ada) == before
    ada.keys("r").sees("bob", "Neck and neck")


def test_the_plain_command_offers_a_challenge_after_the_ranked_game(file):
    Player("tetris --mode sprint").keys("space", "q")
    challenging(file).keys("left", "q")
    file.unlink()
    Player("tetris --mode sprint").keys("y").sees_no("bob").keys("r", "q")
    Player("tetris --mode sprint").keys("y").sees("bob")


@pytest.mark.parametrize("damage", [os.remove, lambda path: path.write_text("?")])
def test_a_lost_opponent_does_not_cost_the_game(scores, folder, damage):
    keep(scores, finished("tetris", "marathon"))
    Player("tetris --race best").keys("space", "q")
    Player("tetris").sees(RESUME).keys("y").sees("Your best").keys("q")
    damage(*folder.glob("opponents*/*"))
    Player("tetris").keys("y").sees("No race").keys("p").wait(1500).top_out()
    assert scores.entries()[-1].ranked


def test_a_stall_takes_the_opponent_back_too(scores):
    keep(scores, finished("tetris", "marathon", bot_ms=20_000))
    ada = Player("tetris --race 1").keys("left").wait(6000).freeze().wait(9000).thaw()
    stalled = beside(ada.sees("stalled", "points behind"))
    assert saved_log().clock < 8000
    assert beside(Player("tetris --race 1").keys("y")) == stalled


@pytest.mark.parametrize("flag", ["--mode ultra", "--level 2", "--seed 2", "--daily"])
def test_a_flag_may_not_contradict_the_replay(file, flag):
    assert f"{flag.split()[0]} contradicts" in challenging(file, flag).error
    challenging(file, "--mode sprint --level 1 --seed 1").sees("bob")


def test_what_cannot_be_raced_gets_one_line(scores, file, cli):
    keep(scores, finished())
    assert "replay of snake" in Player("tetris --race 1").error
    assert "no game 2" in Player("tetris --race 2").error
    assert "no game 99" in Player(f"tetris --race {'9' * 19}").error
    assert "cannot be raced" in challenging(DATA / "replays" / "tetris-versus-1.log").error
    assert "cannot be raced" in cli("snake", "--mode", "versus", "--race", "best")[2]
    assert "cannot be raced" in cli("tetris", "--mode", "practice", "--race", "best")[2]
    file.write_bytes(file.read_bytes().replace(b" end ", b" end 1"))
    assert "claims a score" in challenging(file).error


def test_a_visitor_can_name_no_file():
    assert remote.parse("tetris --race best").race == "best"
    assert remote.parse("snake --race=12").race == "12"
    with pytest.raises(ArcadeError, match="not allowed"):
        remote.parse("tetris --race notes")


def test_old_copies_go_unless_their_game_is_unfinished(folder, file, sprint):
    challenging(file).keys("left", "q")
    opponents = RaceOpponentStore(str(folder))
    opponents.keep("aa", sprint.log)
    for path in folder.glob("opponents*/*"):
        os.utime(path, (0, 0))
    opponents.keep("bb", sprint.log)
    assert {path.stem for path in folder.glob("opponents*/*")} == {saved_log().setup.id, "bb"}


def test_a_race_that_never_began_leaves_no_copy(folder, file):
    challenging(file).hang_up()
    assert not list(folder.glob("opponents*/*"))


def test_the_question_says_when_the_unfinished_game_is_no_race():
    Player("tetris").keys("space", "q")
    Player("tetris --race best").sees(RESUME, "It is not this race")


def test_the_plain_command_says_that_it_offers_a_challenge(scores):
    keep(scores, finished("tetris", "marathon", player="bob"))
    Player("tetris --race 1").keys("space", "q")
    Player("tetris").sees(RESUME, "It is a challenge").sees_no("seed")


def test_a_stored_challenge_still_resumes(folder):
    account = "" if os.name == "nt" else f"-{os.geteuid()}"
    for name in ("unfinished", "opponents"):
        shutil.copytree(DATA / "race-1" / name, folder / f"{name}{account}")
    Player("tetris --mode sprint --seed 1").keys("y").sees("bob", "lines behind")


def test_a_header_cannot_rank_a_challenge():
    data = finished(race="challenge").log.encode()
    with pytest.raises(GameLogError, match="must be chosen"):
        parse(data)


@pytest.mark.parametrize(("game", "mode"), [m for m in MODES if games.find(m[0]).mode(m[1]).race])
def test_every_solo_mode_shows_the_lead_in_any_window(scores, game, mode):
    keep(scores, finished(game, mode, player="bob"))
    ada = Player(f"{game} --race 1")
    least_width, least_height = ada.app.loop._painted.needs
    for size in [(44, 16), (60, 16), (64, 20), (80, 24), (100, 24), (120, 40), (240, 70)]:
        if size[0] >= least_width and size[1] >= least_height:
            ada.resize(*size).sees("Neck and neck")
            assert "Score 0" in ada.screen or game not in ("tetris", "snake")
