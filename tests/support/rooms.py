"""Rooms on a fake host."""

from unittest.mock import patch

from arcade.host.rooms.room_match import COUNT_IN_MS
from arcade.replay.dealing import dealt

LUNCH = "tetris --room lunch"


def match_of(host, *names, command=LUNCH):
    players = [host.visit(name, command) for name in names]
    for player in players:
        player.keys("enter", gap=0)
    host.wait(COUNT_IN_MS)
    return players


def lose(player):
    while "give up" in player.screen:
        player.keys("space")
    return player


def actions(host):
    return host.lobby.rooms[0].match.recorder.log.actions


def row_of(player, name):
    return " ".join(next(line for line in player.screen.splitlines() if name in line).split())


def play_again(host, *visitors):
    """The last of them loses."""
    for player in visitors:
        player.keys("enter", gap=0)
    host.wait(COUNT_IN_MS)
    lose(visitors[-1]).wait(3000)


def start_a_match(host, game, links, flags="", seed=1):
    """Seat a visitor behind each link. Return them and their match, just as it begins."""
    names = ("ada", "bob", "cy", "dan")
    command = f"{game} --room lunch {flags}"
    players = [
        host.visit(name, command, link=link) for name, link in zip(names, links, strict=False)
    ]
    host.wait(1000)
    room = host.lobby.rooms[0]
    with patch("arcade.host.rooms.room.dealt", lambda setup: dealt(setup)._replace(seed=seed)):
        for player in players:
            player.keys("enter", gap=0)
        while not room.match:
            host.wait(50)
    match = room.match
    host.wait(match.origin - host.clock)
    return players, match
