"""Today's deal is sealed on a real terminal, and on a real host."""

from arcade.core.clock import local_date, utc_timestamp
from arcade.replay.dealing import daily_seed
from tests.support.games import finished, keep, setup_of
from tests.support.real.host import attempt
from tests.support.real.ssh import new_key

QUESTION = "Look, and give up your ranked attempt? (y/n)"


def todays_seed(mode):
    return daily_seed(setup_of("tetris", mode, deal="daily"), local_date())


def keep_todays(scores, mode, player="bob"):
    today = {"deal": "daily", "seed": todays_seed(mode), "date": utc_timestamp()}
    keep(scores, finished("tetris", mode, player=player, **today))


def test_not_even_a_first_frame_is_drawn_before_the_question(pty):
    ada = pty(f"tetris --seed {todays_seed('sprint')}").expect(b"(y/n)")
    ada.send(b"n")
    assert ada.wait() == 0 and b"Next" not in ada.output


def test_the_replay_command_asks_but_not_just_after_a_change_of_name(tmux, scores, config):
    keep_todays(scores, "sprint")
    config.write_text('name = "ada"')
    tmux.arcade("replay 1").expect(QUESTION)
    tmux.keys("y").expect("Next")
    tmux.keys("q").expect("status=0")
    config.write_text('name = "zed"')
    tmux.arcade("replay 1").expect("Next")


def test_a_host_prints_a_deal_only_for_those_who_cannot_play_it_for_rank(
    serve, visit, new_tmux, scores, tmp_path
):
    def export(key):
        result = attempt(server, key, "-o", "LogLevel=error", command="replay 1 --export -")
        if result.returncode:
            assert (result.returncode, result.stdout) == (1, "")
            assert "play it first" in result.stderr and result.stderr.count("\n") == 1
        return result.stdout

    keep_todays(scores, "puzzle", "dee")
    server, key = serve(), new_key(tmp_path / "ada")
    assert not export(key) and not export(None)
    visit(server, "bob", "tetris --mode puzzle --daily").expect("Worth 100")
    ada = visit(server, "ada", "watch bob")
    ada.expect(QUESTION)
    assert not export(key)
    ada.keys("y").expect("Watching bob", "Worth 100")
    assert "position" in export(key) and not export(None)
    visit(server, "ada", "tetris --mode puzzle --daily").expect("Not ranked")
    guest = server.visit(new_tmux(), "guest", None, "watch bob")
    guest.expect(QUESTION)
    guest.keys("y").expect("Watching bob")
    assert "position" in export(None) and not export(new_key(tmp_path / "nameless"))
