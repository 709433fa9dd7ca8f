"""The folders that hosts of earlier releases left. host-RELEASE.json has what each one printed.

In d234009's, rude is now polite, ubuntu is now cy, and bobby was linked to bob. cheat and a guest
are banned, game 5 is removed, and dee~e747 and max came by a merge.
In f50c938's, one key has the two names ada and ubuntu.
"""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from arcade.host.accounts.registry import PlayerChangeRefused
from arcade.host.accounts.visitor_settings import HostSettings
from arcade.replay.log import parse
from arcade.scores.choices import MenuChoiceStore
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.table_id import ScoreTableId
from tests.support.fake_terminal import Player
from tests.support.games import DATA
from tests.support.players import bring_to_version, copy_the_host_of, files_in

FACTS = {one: json.loads((DATA / f"host-{one}.json").read_text()) for one in ("d234009", "f50c938")}
KEYS = FACTS["d234009"]["keys"]
HIDDEN = {4: "cheat", 16: "cheat", 19: "cheat", 26: "cheat", 35: "guest~5e170924"}


@pytest.fixture(autouse=True)
def that_day(set_time):
    set_time("2027-01-02 18:00")


@pytest.fixture
def upgraded(here):
    copy_the_host_of("d234009", here.path)
    here.scores.create()
    for name in ("names.json", "bans.json"):  # The score file must have all that they said.
        (here.path / "host" / name).unlink()


@pytest.mark.parametrize("version", [4, 5, 6, 7])
@pytest.mark.parametrize("is_migrated", [False, True])
def test_d234009_prints_the_same_games_names_and_bans(here, cli, version, is_migrated):
    copy_the_host_of("d234009", here.path)
    bring_to_version(version, here.path / "scores.db")
    if is_migrated:
        here.scores.create()
        for name in ("names.json", "bans.json"):
            (here.path / "host" / name).unlink()
    printed = FACTS["d234009"]["printed"]
    assert json.loads(cli("scores", "--json")[1]) == printed["scores --json"]
    for listing in ("names", "bans"):
        assert cli("admin", listing)[1].splitlines() == printed[f"admin {listing}"]


def test_the_league_has_the_same_players_and_results(upgraded, cli):
    def results(rows):
        return {(r["game"], r["player"]): (r["matches"], r["wins"], r["against"]) for r in rows}

    printed = FACTS["d234009"]["printed"]["league --json"]
    assert results(json.loads(cli("league", "--json")[1])) == results(printed)


def test_former_names_and_dropped_keys_stay_so(upgraded, here):
    everybody = here.registry.players
    assert everybody.renames == {"rude": "polite", "ubuntu": "cy", "bobby": "bob"}
    assert list(everybody.by_name["ada"].dropped_keys) == FACTS["d234009"]["dropped_keys"]["ada"]
    assert here.name_for("ada", FACTS["d234009"]["dropped_keys"]["ada"][0]).startswith("ada~")
    assert here.name_for("lovelace", "a new key") == "lovelace"
    assert all("~" in here.name_for(name, name) for name in ("bobby", "lou"))


def test_a_change_of_name_before_the_upgrade_counts_towards_the_limit(upgraded, here):
    here.registry.change_own_name("cy", "cy 2"), here.registry.change_own_name("cy", "cy 3")
    with pytest.raises(PlayerChangeRefused, match="3 times in 30 days"):
        here.registry.change_own_name("cy", "cy 4")


def test_hidden_and_removed_games_come_back_and_every_game_verifies(upgraded, here, cli):
    before = {entry.id for entry in here.scores.entries()}
    for words in ("unban cheat", "unban guest~5e170924", "restore 5"):
        assert cli("admin", *words.split())[0] == 0
    back = {entry.id: entry.player for entry in here.scores.entries() if entry.id not in before}
    assert back == HIDDEN | {5: "dee"} and here.verifies(cli)


def test_daily_attempts_choices_and_settings_follow_the_player(upgraded, here):
    Player("tetris --daily", name="cy").sees("Not ranked")
    Player("tetris --daily", name="polite").sees_no("Not ranked")
    choices = MenuChoiceStore(str(here.path), "polite", here.scores.names_of("polite"))
    choices.load()
    assert choices.by_mode["tetris marathon"]["level"] == 2
    settings = HostSettings(str(here.path / "host")).settings_of(KEYS["polite"][0])[1]
    assert settings.values == {"ghost": False}


@pytest.mark.parametrize("name", ["polite", "cy", "bob"])
def test_a_game_begun_under_a_former_name_ends_under_the_present_one(upgraded, here, cli, name):
    player = Player("tetris --mode sprint", name=name).sees("Resume?")
    player.keys("y", "p").wait(1300).top_out()
    stored = here.scores.entry(51)
    (begun,) = [game for game in FACTS["d234009"]["unfinished"][name] if game["mode"] == "sprint"]
    assert (stored.uid, stored.player) == (begun["id"], name) and begun["played_as"] != name
    assert cli("replay", 51, "--verify")[1].endswith(f"by {name}\n")


@pytest.mark.parametrize("release", FACTS)
def test_every_key_and_unfinished_game_has_its_player(here, release):
    copy_the_host_of(release, here.path)
    here.scores.create()
    for name, keys in FACTS[release]["keys"].items():
        assert [here.registry.name_of(key, name) for key in keys] == [name] * len(keys)
    for name, games in FACTS[release]["unfinished"].items():
        # The two names of one key share their unfinished games.
        found = {game.setup.id for game in JournalFolder(str(here.path)).unfinished(name)}
        person = here.scores.names_of(name)
        theirs = [game for one in person for game in FACTS[release]["unfinished"].get(one, ())]
        assert found == {game["id"] for game in [*games, *theirs]}


def test_f50c938_keeps_its_games_and_one_key_keeps_one_ranked_daily_game(here, cli):
    copy_the_host_of("f50c938", here.path)
    here.scores.create()
    rows, printed = json.loads(cli("scores", "--json")[1]), FACTS["f50c938"]["printed"]
    expected = [
        row | {"ranked": False} if row["id"] == 12 else row for row in printed["scores --json"]
    ]
    assert rows[:14] == expected[:14] and rows[14]["player"] == "bob" and here.verifies(cli)


@pytest.mark.parametrize("release", ["f50c938", "b97a96f", "d234009"])
def test_a_sample_is_imported_whole_and_is_not_changed(here, there, cli, release):
    copy_the_host_of(release, there.path)
    before = files_in(there.path)
    assert cli("scores", "--import", there.path)[0] == cli("league", "--scores", there.path)[0] == 0
    assert "0 added" in cli("scores", "--import", there.path)[1]
    assert (here.players, here.ranked) == (there.players, there.ranked) and here.verifies(cli)
    theirs = {one.names: one.keys for one in there.registry.players.all if one.name != "cheat"}
    assert {one.names: one.keys for one in here.registry.players.all} == theirs
    assert files_in(there.path) == before


@pytest.mark.parametrize(
    "sample", sorted(DATA.rglob("*.db")), ids=lambda path: str(path.relative_to(DATA))
)
def test_every_table_is_the_one_that_the_logs_of_its_games_give(here, sample):
    shutil.copy(sample, here.path / "scores.db")
    here.scores.create()
    query = """SELECT stored.id, game, mode, ranking, options_in_words, day
        FROM stored JOIN logs USING (id) JOIN boards ON boards.id = board"""
    with closing(sqlite3.connect(here.path / "scores.db")) as db:
        stored = {game_id: tuple(table) for game_id, *table in db.execute(query)}
    by_log = {one: ScoreTableId.of(parse(here.scores.log(one)).setup).key for one in stored}
    assert stored and stored == by_log
