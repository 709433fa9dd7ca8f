"""A merge keeps different people apart, and knows the same one again."""

import json
import shutil

import pytest

from tests.support.games import DATA
from tests.support.players import keep_match


@pytest.fixture
def merge(cli, tmp_path):
    """With nothing of the other folder but its scores.db."""

    def run(source, target):
        (tmp_path / "brought").mkdir(exist_ok=True)
        shutil.copy(source.path / "scores.db", tmp_path / "brought")
        status, output, _ = cli("scores", "--scores", target.path, "--import", tmp_path / "brought")
        assert status == 0 and target.verifies(cli)
        return output

    return run


@pytest.mark.parametrize("theirs", ["ada", "Ada", "\u0430d\u0430"])
@pytest.mark.parametrize("keys", [("1", "2"), ("1", None), (None, "2")])
def test_two_people_of_one_name_stay_apart_however_often_they_are_merged(
    here, there, merge, theirs, keys
):
    here.play("ada", keys[0])
    there.play(theirs, keys[1])
    assert f"Their {theirs} is {theirs}~" in merge(there, here)
    merge(here, there)
    here.play("ada", keys[0])
    there.play(theirs, keys[1])
    merge(there, here)
    merge(here, there)
    for folder, own in ((here, "ada"), (there, theirs)):
        first, other = folder.players[:2]
        assert folder.players == [first, other] * 2 and first == own and "~" in other


def test_a_key_is_known_by_the_games_that_came_with_it(here, there, merge):
    here.play("ada", "1")
    there.play("zoe", "zoes"), there.play("ada", "2")
    merge(there, here)
    assert here.name_for("zoe", "another").startswith("zoe~")
    assert [here.name_for("x", key) for key in ("1", "zoes", "2")] == here.players


def test_one_key_is_one_player_under_two_names(here, there, merge):
    here.play("ada", "laptop")
    there.play("ubuntu", "laptop")
    there.registry.link("ubuntu", "desktop")
    assert "Their ubuntu is ada here" in merge(there, here)
    assert here.players == ["ada", "ada"] and here.name_for("x", "desktop") == "ada"
    assert here.name_for("ubuntu", "another") == "ubuntu" and here.players == ["ada", "ada"]


def test_a_persons_own_two_folders_give_one_player(here, there, merge):
    here.play("ada"), there.play("ada")
    merge(there, here)
    assert here.players == ["ada", "ada"]


def test_a_stranger_does_not_get_the_games_of_a_name_that_was_ours(here, there, merge):
    here.registry.rename(here.play("rude", "1"), "polite", guests=[])
    there.play("rude", "2")
    merge(there, here)
    assert here.players[0] == "polite" and here.players[1].startswith("rude~")


def test_a_match_and_its_replay_have_the_names_that_its_players_have_here(here, there, merge, cli):
    here.play("ada", "1")
    keep_match(there.scores, there.name_for("bob", "3"), there.name_for("ada", "2"))
    merge(there, here)
    _, bob, twin = here.players
    cli("replay", 2, "--cast", here.path.parent / "cast")
    assert bob == "bob" and "~" in twin and twin in (here.path.parent / "cast").read_text()


def test_a_key_that_was_dropped_here_lets_nobody_in_through_a_merge(here, there, merge):
    here.play("ada", "stolen")
    merge(here, there)
    here.registry.link("ada", "new")
    here.registry.drop_key("new", "stolen")
    there.registry.link("ada", "thiefs")
    there.play("ada", "stolen")
    merge(there, here)
    assert here.players == ["ada", "ada"]
    assert list(here.registry.players.by_name["ada"].keys) == ["new"]


def test_a_dropped_key_alone_does_not_say_who_somebody_is(here, there, merge):
    here.play("ada", "stolen")
    here.registry.link("ada", "new")
    here.registry.drop_key("new", "stolen")
    for _ in range(2):
        there.play("eve", "stolen")
        merge(there, here)
    assert here.players == ["ada", "eve", "eve"]


def test_a_ban_here_hides_games_from_there_and_theirs_are_not_brought(here, there, merge, cli):
    here.play("rude", "1"), here.play("ada")
    there.play("other", "1"), there.play("cheat", "2")
    cli("admin", "ban", "rude"), cli("admin", "ban", "cheat", "--scores", there.path)
    merge(there, here)
    assert here.players == ["ada"]
    cli("admin", "unban", "rude")
    assert here.players == ["rude", "ada", "rude"]


def test_a_name_that_came_without_its_key_gets_it_from_a_later_merge(here, there, cli, tmp_path):
    shutil.copytree(DATA / "host-b97a96f", there.path, dirs_exist_ok=True)
    (tmp_path / "brought").mkdir()
    shutil.copy(there.path / "scores.db", tmp_path / "brought")
    cli("scores", "--import", tmp_path / "brought")
    before = here.players
    assert "bob" in before and not here.registry.players.all
    assert "0 added" in cli("scores", "--import", there.path)[1]
    assert (there.path / "scores.db").read_bytes() == (tmp_path / "brought/scores.db").read_bytes()
    (bobs,) = there.registry.players.by_name["bob"].keys
    assert here.name_for("x", bobs) == "bob" and here.players == before


def test_our_own_keys_count_before_a_server_has_started_on_the_folder(here, there, cli):
    shutil.copytree(DATA / "host-b97a96f", here.path, dirs_exist_ok=True)
    there.play("bob")
    assert "Their bob is bob~" in cli("scores", "--import", there.path)[1]


@pytest.mark.parametrize("has_played_here", ["before", "since"])
def test_a_person_whom_a_file_without_keys_has_split_is_joined_by_a_later_merge(
    here, there, cli, tmp_path, has_played_here
):
    shutil.copytree(DATA / "host-b97a96f", there.path, dirs_exist_ok=True)
    key = json.loads((there.path / "host" / "names.json").read_text())["names"]["bob"]
    (tmp_path / "brought").mkdir()
    shutil.copy(there.path / "scores.db", tmp_path / "brought")
    if has_played_here == "before":
        here.play("bob", key)
    cli("scores", "--import", tmp_path / "brought")
    if has_played_here == "since":
        here.play("bob", key)
    assert len({name for name in here.players if name.startswith("bob")}) == 2
    cli("scores", "--import", there.path)
    assert [name for name in here.players if name.startswith("bob")] == ["bob", "bob"]
    assert here.name_for("x", key) == "bob" and here.verifies(cli)


def test_the_bans_of_an_older_folder_keep_games_out_too(here, cli):
    status, output, _ = cli("scores", "--import", DATA / "host-b97a96f")
    assert (status, "7 added" in output, "cheat" in here.players) == (0, True, False)
    assert here.name_for("cheat", "another") == "cheat"


def test_a_match_stops_counting_once_a_merge_brings_the_key_of_both_its_seats(here, there, merge):
    keep_match(there.scores, "ada", "ubuntu")
    merge(there, here)
    assert here.ranked == [True, True]
    names = {"format": 1, "names": {"ada": "one key", "ubuntu": "one key"}}
    (there.path / "host" / "names.json").write_text(json.dumps(names))
    there.registry.refresh()
    merge(there, here)
    assert here.ranked == [False, False]


def test_a_daily_game_from_there_is_not_ranked_if_it_was_rehearsed_here(here, there, merge):
    here.play_daily(here.name_for("ada", "1"), "09:00", deal="chosen")
    there.play_daily(there.name_for("ada", "1"), "10:00")
    there.play_daily(there.name_for("bob", "2"), "10:00")
    merge(there, here)
    assert here.ranked == [False, False, True]


def test_keys_and_bans_that_only_their_host_folder_has_count_in_a_merge(here, there, cli):
    """Their score file is new, and no server has started on it yet."""
    there.play("ada", "1"), there.play("cheat", "2")
    cli("admin", "--scores", there.path, "ban", "cheat")
    (there.path / "scores.db").unlink()
    there.play("ada"), there.play("cheat")
    here.play("lovelace", "1")
    assert cli("scores", "--import", there.path)[0] == 0
    assert here.players == ["lovelace", "lovelace"]
