"""Nobody's ranked try is on a deal that they have already played."""

import pytest

from arcade.games.tetris import marathon
from arcade.replay.dealing import dealt
from arcade.ui.session import Session
from tests.support.fake_terminal import Player
from tests.support.games import ENDING_MODES, finished, keep, seed_of_its_date, setup_of

SPRINT = "tetris --mode sprint --daily"


def seed_of(mode="sprint"):
    return dealt(setup_of("tetris", mode, deal="daily")).seed


def test_each_table_and_day_has_a_deal_of_its_own_which_is_the_same_for_everybody():
    setups = [setup_of(game, mode, deal="daily") for game, mode in ENDING_MODES]
    setups.append(setup_of("tetris", "sprint", deal="daily", options={"lines": 20}))
    setups.append(setup_of("tetris", "sprint", deal="daily", date="2026-01-03T00:00:00Z"))
    assert len(set(map(seed_of_its_date, setups))) == len(setups)
    later = setup_of("tetris", "sprint", deal="daily", player="bob", date="2026-01-02T23:59:59Z")
    assert seed_of_its_date(later) == seed_of_its_date(setup_of("tetris", "sprint", deal="daily"))
    assert seed_of_its_date(later) == 202601020765369935  # stored logs depend on it


@pytest.mark.parametrize("rehearsal", ["--seed 20261229", "--daily --lines 20", "--daily"])
def test_another_game_of_the_day_shows_other_pieces_and_leaves_the_try(scores, rehearsal, set_time):
    set_time("2026-12-29 12:00")
    Player(f"tetris {rehearsal}").top_out()
    Player(SPRINT).sees_no("Not ranked").top_out()
    rehearsed, real = (marathon(entry.seed) for entry in scores.entries())
    assert (rehearsed.piece, rehearsed.previews) != (real.piece, real.previews)


@pytest.mark.parametrize("mode", ["sprint", "marathon", "practice"])
def test_a_game_on_the_daily_seed_uses_the_try_and_asks_first(mode):
    ada = Player(f"tetris --mode {mode} --seed {seed_of()}").sees("give up your ranked attempt?")
    Player(SPRINT).sees_no("Not ranked").keys("q")
    ada.keys("y").sees("Move to start").keys("q")
    Player(SPRINT).sees("Not ranked")
    Player(SPRINT, name="bob").sees_no("Not ranked")


def test_tomorrows_deal_cannot_be_rehearsed_today(set_time):
    set_time("2026-12-30 12:00")
    seed = seed_of()
    set_time("2026-12-29 12:00")
    Player(f"tetris --seed {seed}").sees("2026-12-30").keys("y", "left", "q")
    set_time("2026-12-30 12:00")
    Player(SPRINT).sees("Not ranked")


@pytest.mark.parametrize("way", ["challenge", "play on"])
def test_somebody_elses_daily_replay_is_no_rehearsal(scores, way):
    Player(SPRINT, name="bob").top_out()
    viewer = Player().open("Scores", "high scores").keys("a", "enter", "enter", "y").wait(800)
    viewer.keys(*(["c", "left"] if way == "challenge" else ["enter"]), "ctrl-c")
    Player(SPRINT).sees("Not ranked")


def test_a_game_on_the_deal_that_was_imported_counts_too(scores):
    keep(scores, finished("tetris", "marathon", deal="chosen", seed=seed_of()))
    Player(SPRINT).sees("Not ranked")


def test_a_ranked_try_cannot_be_left_waiting_for_a_rehearsal(scores):
    command = f"tetris --seed {seed_of('marathon')}"
    waiting = [Player(command), Player("tetris --daily")]
    ada = Player("tetris --daily").keys("left", "p")
    assert "finish it first" in waiting[1].keys("left").error
    for other in (waiting[0].keys("y"), Player(command)):
        assert other.sees("Finish it first").sees_no("Score 0").keys("x").has_left
    ada.keys("p").wait(4000).top_out()
    assert [entry.ranked for entry in scores.entries()] == [True]
    Player(command).sees_no("ranked attempt").keys("left").sees("Score")


def test_the_try_is_shared_by_all_of_a_players_names():
    class OneAddress(Session):
        other_names = ["guests from here"]

    first = Player(SPRINT, name="guest~1", session=OneAddress())
    second = Player(SPRINT, name="guest~2", session=OneAddress())
    first.keys("left").sees_no("Not ranked")
    second.keys("left").sees("Not ranked")
