"""The People tab on a player's own terminal, which says how to host the arcade for friends."""

from importlib.util import find_spec

from arcade.draw.look import MUTED, PLAIN
from arcade.draw.region import Rect
from arcade.ui.session import Session, StartExtras
from arcade.ui.start import posters
from arcade.ui.start.items import PEOPLE
from arcade.ui.widgets.lines import StyledLine, paragraph
from arcade.ui.widgets.menu import MenuItem


class _FriendsItem(MenuItem):
    def notes(self, card: Rect) -> list[StyledLine]:
        install = [] if find_spec("asyncssh") else [("  pipx install -f '.[serve]'", PLAIN)]
        steps = [
            ("Host the arcade on your machine:", MUTED),
            *install,
            ("  arcade serve --host 0.0.0.0", PLAIN),
            ("Each player then types this. HOST is your machine's address:", MUTED),
            ("  ssh -t -p 2222 NAME@HOST tetris --room lunch", PLAIN),
        ]
        return [line for text, style in steps for line in paragraph(text, card.width, style)]


class LocalSession(Session):
    def start_extras(self) -> StartExtras:
        extras, blurb = StartExtras(), "up to eight people can play each other over SSH"
        extras.items = [_FriendsItem(PEOPLE, "play with friends", blurb, None, posters.PEOPLE)]
        return extras
