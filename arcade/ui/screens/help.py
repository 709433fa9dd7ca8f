"""A mode's help: its keys, how it plays, and what its figures mean."""

from collections.abc import Mapping, Sequence

from arcade.draw.look import BOLD, PLAIN
from arcade.games.cabinet import Mode
from arcade.settings import Settings
from arcade.ui.screens.dialogs import Notice
from arcade.ui.venue import Venue
from arcade.ui.widgets.keybar import key_label
from arcade.ui.widgets.lines import Line, glossary, in_columns, paragraph

_COMMAND_HELP = {
    "pause": "pause, or go on",
    "restart": "start again",
    "help": "this help",
    "quit": "quit",
}


_START_KEYS = (
    ("Up Down", "choose"),
    ("Enter", "play, or open"),
    ("Right", "the options"),
    ("Left Right", "change one"),
    ("Esc", "go back"),
    ("Q", "quit"),
)
_START_WORDS = (
    "Your options are remembered, and each set of them has a score table of its own. A game that"
    " you leave is kept; a * marks its mode. In a game, ? names its keys."
)
_MOUSE_WORDS = "The mouse works too."
_NO_MOUSE_WORDS = "Over SSH the mouse is off, until you turn it on in the settings."
_HALL_WORDS = (
    "A match is with whoever is here, and a named room is for friends who know its name. To look"
    " on, choose watch."
)
_ROOM_WORDS = (
    "A match in a room never pauses. If your link drops, your seat plays on, and the same command"
    " brings you back to it."
)


def start_help(title: str, mode: Mode | None, venue: Venue, has_mouse: bool) -> Notice:
    """It begins with the host's welcome, which the start screen may have had to cut."""
    keys = (*_START_KEYS, ("M", "find a match")) if venue.has_a_hall else _START_KEYS
    words = f"{_MOUSE_WORDS if has_mouse else _NO_MOUSE_WORDS} {_START_WORDS}"
    words += f" {_HALL_WORDS}" if venue.has_a_hall else ""

    def body(room: int) -> list[Line]:
        lines = [line for text in venue.welcome for line in paragraph(text, room)]
        lines += [[]] if lines else []
        lines += [*in_columns(keys, (BOLD, PLAIN), room), [], *paragraph(words, room)]
        return [*lines, [], [(title, BOLD)], *paragraph(mode.help, room)] if mode else lines

    return Notice("The arcade", body)


def replay_help(keys: Sequence[tuple[str, str]]) -> Notice:
    return Notice("Replay", lambda room: in_columns(keys, (BOLD, PLAIN), room))


def room_help(title: str, mode: Mode, settings: Settings) -> Notice:
    figures = tuple(pair for pair in mode.figure_help if pair[0] != "Best")
    mode = mode._replace(help=f"{mode.help} {_ROOM_WORDS}", figure_help=figures)
    return help_dialog(title, mode, settings, {"quit": "give your seat up"})


def help_dialog(
    title: str, mode: Mode, settings: Settings, commands: Mapping[str, str] = _COMMAND_HELP
) -> Notice:
    bindings = settings.bindings(mode.keymap)
    helps = {action: button.help for action, button in mode.keymap.buttons.items()}
    keys = [
        (" ".join(map(key_label, bindings.keys(action)[:3])), words)
        for action, words in {**helps, **commands}.items()
        if bindings.keys(action)
    ]

    def body(room: int) -> list[Line]:
        lines = [*in_columns(keys, (BOLD, PLAIN), room), [], *paragraph(mode.help, room)]
        return [*lines, [], *glossary(mode.figure_help, room)] if mode.figure_help else lines

    return Notice(title, body)
