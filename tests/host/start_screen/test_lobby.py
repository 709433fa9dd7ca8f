"""What the lobby tells everybody: who is on, the open rooms, and the latest records."""

from functools import partial

import pytest

from arcade.host.rooms.lobby import Lobby
from arcade.host.rooms.person import OnlinePlayer
from tests.support.games import entry_of, finished, seed_of_its_date, setup_of


def test_of_two_visits_under_one_name_the_one_in_a_game_is_watched(host):
    host.visit("ada")
    host.visit("ada", "snake").keys("up")
    host.visit("bob", "watch ada").sees("Score")


def test_those_in_a_game_are_listed_first(host):
    host.visit("ada"), host.visit("bob", "snake").keys("up")
    assert [person.name for person in host.lobby.people] == ["bob", "ada"]


def test_of_rooms_with_as_many_people_the_one_with_more_bots_is_the_fuller(host):
    ada = host.visit("ada").keys("m", *"bbbbbbb")
    host.visit("bob").keys("m", "b", "b").sees("room open2")
    ada.keys(*"xxxxxx")
    host.visit("cy").keys("m").sees("room open2")


def test_a_new_record_replaces_only_that_of_its_table_and_follows_a_renaming(host):
    normal, classic = (entry_of(finished("snake", mode, 0)) for mode in ("normal", "classic"))
    for entry in (normal, classic, normal._replace(player="bob")):
        host.lobby.add_record(entry)
    listed = [(entry.table.mode, entry.player) for entry in host.lobby.records]
    assert listed == [("normal", "bob"), ("classic", "ada")]
    cy = host.visit("cy").sees("ada ")
    host.rename("ada", "eve")
    cy.sees("eve ").sees_no("ada ")


def test_every_change_to_the_tables_is_news(host):
    seen = [host.lobby.tables_version]
    for _ in range(2):
        host.lobby.note_changed_tables(host.clock)
        seen.append(host.lobby.tables_version)
    assert seen[0] < seen[1] < seen[2]


def test_start_screens_are_woken_a_few_at_a_time_and_each_once():
    lobby, woken = Lobby(), []
    for name in "abc":
        lobby.subscribers[OnlinePlayer(name, None, partial(woken.append, name))] = None
    lobby.changed()
    assert lobby.notify_subscribers(2) and woken == ["a", "b"]
    assert not lobby.notify_subscribers(2) and woken == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("size", "title"),
    [((80, 24), "Daily Snake normal"), ((160, 48), "Snake normal: daily 2026-01-02")],
)
def test_a_daily_record_drops_its_date_where_the_title_would_be_cut(host, size, title):
    daily = {"deal": "daily", "options": {"size": "19x10"}}
    seed = seed_of_its_date(setup_of("snake", "normal", **daily))
    entry = entry_of(finished(seed=seed, **daily), player="beatrice")
    host.lobby.add_record(entry)
    host.visit("bob", size=size).sees(f"beatrice {title} ")
