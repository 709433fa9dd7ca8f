"""Names in a visitor's command, which their shell has already taken the quotes off."""

import shlex

import pytest

from arcade import games
from arcade.cli import arguments
from arcade.cli.game_flags import setup_from
from arcade.core.errors import ArcadeError
from arcade.host.rooms.room_names import room_name
from arcade.host.ssh import commands, remote


def parsed(command):
    return remote.parse(command)


@pytest.mark.parametrize("name", ["lunch", "lunch break", "a=b", "it's $(here); *", "昼 ごはん"])
def test_an_invitation_leads_to_its_room(name):
    sent = " ".join(shlex.split(f"tetris --room {shlex.quote(name)} --ascii"))
    for command in (sent, f"arcade tetris --ascii --room='{name}'"):
        assert (room_name(parsed(command).room), parsed(command).ascii) == (name, True)
    assert commands.for_the_log(sent) == "tetris --ascii in a room"


@pytest.mark.parametrize("name", ["ada", "ada~5b80", "Ada L", "-x"])
def test_anybody_can_be_named_to_watch(name):
    assert parsed(f"watch {name}").player == parsed(f"watch '{name}' --ascii").player == name


@pytest.mark.parametrize(
    "command",
    [
        *("watch", "--ascii --room x", "bounce --room x", "tetris --room x --scores /tmp"),
        *("tetris --room x --seed 1", "tetris --room x --room y", "watchful"),
    ],
)
def test_the_rest_is_refused(command):
    with pytest.raises(ArcadeError):
        parsed(command)


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("ls", "try .*tetris, .*snake, .*bounce.*, watch NAME, help, or no command"),
        ("replay 1", "only `replay ID --export -`"),
        ("scores --all", "`help` lists"),
        ("tetris --fumen v115", "tetris takes .*--mode --level"),
        ("tetris --mode nope", "choose from .?marathon.?, .?sprint"),
        ("tetris --race friend", "best or a game's number"),
        ("tetris --lines 3", "20, 40 or 100"),
        ("snake --level x", "spiral, labyrinth, or, for the bots' strength"),
        ("bounce --room lunch", "'--room' is not allowed here"),
        ("tetris --room", "and one name"),
    ],
)
def test_a_refusal_says_what_would_do(command, advice):
    with pytest.raises(ArcadeError, match=advice):
        parsed(command)


@pytest.mark.parametrize("name", ["", "\x1b[2J", "x" * 33, "-x", "a --b"])
def test_a_rooms_name_is_checked_like_a_players(name):
    with pytest.raises(ArcadeError):
        room_name(name)


@pytest.mark.parametrize("command", ["snake --level 6", "snake --mode maze --level=6"])
def test_no_word_of_a_visitors_is_taken_as_a_path(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "6").write_text("#..>..#")
    snake = games.find("snake")
    assert setup_from(snake, arguments.parse(command.split())).file == "6"
    with pytest.raises(ArcadeError, match=r"no maze '6'.* add --mode versus"):
        setup_from(snake, parsed(command))
    assert setup_from(snake, parsed("snake --mode versus --level 6")).options == {"level": 6}
