"""Bans, removals and the log of them, with no server."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from arcade.host.accounts import directory
from arcade.host.accounts.guest_list import GuestList
from tests.support.games import TETRIS_ROOMS, finished, keep
from tests.support.players import keep_match
from tests.support.real.ssh import new_key


def test_a_ban_hides_a_players_games_everywhere_and_unban_brings_them_back(here, cli):
    here.play("ada", "1")
    here.play("cheat", "2", bot_ms=20_000)
    keep_match(here.scores, "cheat", "ada")
    before, table = here.scores.entries(), here.scores.entry(1).table
    assert "their games are hidden" in cli("admin", "ban", "cheat")[1]
    assert keep(here.scores, finished(player="cheat", bot_ms=30_000)).entry.id == 5  # it had waited
    assert "cheat" not in cli("scores")[1] + cli("scores", "--json")[1]
    scores = here.scores
    shown = (
        scores.top(table),
        scores.leaders(table),
        scores.leaders(TETRIS_ROOMS),
        scores.latest_records(9),
    )
    assert {row.player for rows in shown for row in rows} == {"ada"}
    assert scores.ids_in(table) == [1] and scores.some([2]) == []
    cli("admin", "unban", "cheat")
    assert scores.entries()[:-1] == before and scores.top(table)[0].id == 5


@pytest.mark.parametrize(
    ("words", "refusal"),
    [("ban cheat", "cheat was not banned"), ("unban rude", "the ban of rude was not lifted")],
)
def test_while_the_score_file_is_locked_a_ban_says_that_it_did_nothing(
    here, cli, monkeypatch, words, refusal
):
    monkeypatch.setattr(directory, "_TIMEOUT_SECONDS", 0)
    here.play("rude", "1"), here.play("cheat", "2")
    cli("admin", "ban", "rude")
    with closing(sqlite3.connect(here.path / "scores.db", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        status, output, errors = cli("admin", *words.split())
        assert "rude" in cli("admin", "bans")[1]
    assert (status, output) == (1, "") and f"{refusal}, and nothing has changed" in errors
    assert here.players == ["cheat"] and [here.registry.players.refuses(key) for key in "12"] == [
        1,
        0,
    ]


@pytest.mark.parametrize("row", [1, 3])
def test_a_match_is_removed_and_restored_whole(here, there, cli, row):
    keep_match(here.scores, "ada", "bob", "cy")
    keep_match(here.scores, "ada", "bob")
    before = here.scores.entries()
    cli("replay", 1, "--export", there.path / "match.log")
    assert "and the rest of its match" in cli("admin", "remove", row)[1]
    assert "0 added" in cli("scores", "--import", there.path / "match.log")[1]
    assert here.scores.entries() == before[3:]
    cli("admin", "restore", 2)
    assert here.scores.entries() == before


def test_every_action_is_logged_with_its_account(here, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "opal")
    here.play("rude", "1")
    key = f"{new_key(tmp_path / 'key')}.pub"
    actions = ["who"], ["remove", 1], ["restore", 1], ["rename", "rude", "x"], ["link", "x", key]
    for words in (*actions, ["ban", "x"], ["unban", "x"], ["ban", "nobody"]):
        cli("admin", *words)
    done = re.findall(
        r"^[\d:T-]+Z admin by opal: (\w+)", (here.path / "admin.log").read_text(), re.M
    )
    assert done == ["Asked", "Removed", "Restored", "Renamed", "Linked", "Banned", "Unbanned"]


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda line: line,
        lambda line: "\ufeff" + line.replace("\n", "\r\n"),
        lambda line: f"\n# from the desktop\n  {line.rstrip()}  ",
    ],
)
def test_a_key_file_as_people_save_it_is_linked(here, cli, tmp_path, as_saved):
    import asyncssh

    here.play("ada")
    public = new_key(tmp_path / "key").with_suffix(".pub")
    fingerprint = asyncssh.read_public_key(public).get_fingerprint()
    public.write_bytes(as_saved(public.read_text()).encode())
    assert cli("admin", "link", "ada", public)[1] == f"Linked the key {fingerprint} to ada.\n"
    assert here.name_for("x", fingerprint) == "ada"


def test_a_link_that_cannot_be_made_says_why(here, cli, tmp_path):
    here.play("ada", "1"), here.play("guest~0123abcd")
    key = new_key(tmp_path / "key")
    public = key.with_suffix(".pub")
    (tmp_path / "two").write_text(public.read_text() * 2)
    (tmp_path / "wide").write_text(public.read_text(), encoding="utf-16")
    before = json.loads((here.path / "host" / "players.json").read_text())
    for name, file, why in [
        ("ada", key, "is a private key"),
        ("ada", tmp_path / "two", "several keys"),
        ("ada", tmp_path / "wide", "not a public key in UTF-8"),
        ("ada", tmp_path / "missing", "No such file"),
        ("eve", public, "no player called eve"),
        ("guest~0123abcd", public, "is a guest"),
    ]:
        status, _, errors = cli("admin", "link", name, file)
        assert status == 1 and why in errors
    assert json.loads((here.path / "host" / "players.json").read_text()) == before


def test_an_unban_lets_in_the_guests_of_one_address_together_and_nobody_else(here, cli):
    guests = [here.play(f"guest~0000000{number}") for number in range(4)]
    for guest, address in zip(guests, ["192.0.2.1"] * 3 + ["192.0.2.2"], strict=True):
        GuestList(str(here.path)).add(guest, address)
    cli("admin", "rename", guests[0], "ada"), here.registry.link("ada", "her key")
    for name in ("ada", *guests[1:]):
        cli("admin", "ban", name)
    cli("admin", "unban", "ada")
    assert here.players == ["ada"]
    cli("admin", "unban", guests[1])
    assert here.players == ["ada", *guests[1:3]]


def test_names_and_bans_list_the_players(here, cli):
    assert "No key" in cli("admin", "names")[1] and "Nobody" in cli("admin", "bans")[1]
    here.name_for("rude", "SHA256:1"), here.name_for("ada", "SHA256:2")
    here.registry.link("rude", "SHA256:3")
    GuestList(str(here.path)).add("guest~12345678", "192.0.2.9")
    for action in (["rename", "rude", "zoe"], ["ban", "zoe"], ["ban", "guest~12345678"]):
        cli("admin", *action)
    _, *names = [line.split(maxsplit=3) for line in cli("admin", "names")[1].splitlines()]
    assert [[name, key, *notes] for name, key, _, *notes in names] == [
        ["ada", "SHA256:2"],
        ["zoe", "SHA256:1", "banned, was rude"],
        ["zoe", "SHA256:3", "banned, was rude"],
    ]
    assert [line.split(maxsplit=1) for line in cli("admin", "bans")[1].splitlines()[1:]] == [
        ["guest~12345678", "guests from 192.0.2.9"],
        ["zoe", "SHA256:1, SHA256:3"],
    ]


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["say", "hello"], "no server"),
        (["stop"], "no server"),
        (["say", " "], "nothing to say"),
        (["say", "x" * 201], "200 characters at most"),
    ],
)
def test_what_cannot_be_said_is_refused_and_not_logged(here, cli, words, why):
    status, _, errors = cli("admin", *words)
    assert status and why in errors and not (here.path / "admin.log").exists()
