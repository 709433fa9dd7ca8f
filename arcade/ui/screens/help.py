"""A mode's help: its keys, how it plays, and what its figures mean."""

from collections.abc import Mapping, Sequence

from arcade.core.keys import COMMAND_HELP, Bindings
from arcade.draw.look import BOLD, PLAIN
from arcade.games.modes import Mode
from arcade.replay.recorder import Recorder
from arcade.settings import Settings
from arcade.ui.screens.dialogs import MessageDialog
from arcade.ui.session import Session
from arcade.ui.widgets.keybar import key_label
from arcade.ui.widgets.lines import Pairs, StyledLine, glossary, in_columns, paragraph

_START_KEYS = (
    ("Left Right", "another tab"),
    ("Up Down", "choose"),
    ("Enter", "play, or open"),
    ("Tab", "the options"),
    ("Esc", "go back"),
    ("Q", "quit"),
)
_START_WORDS = (
    "Your options are remembered, and each set of them has a score table of its own. A game that"
    " you leave is kept; a * marks its mode. In a game, ? names its keys."
)
_MOUSE_WORDS = "The mouse works too."
_NO_MOUSE_WORDS = "Over SSH the mouse is off, until you turn it on in the settings."
_LOBBY_WORDS = (
    "A match is with whoever is here, and a named room is for friends who know its name. To look"
    " on, choose watch under People. The league is there too."
)
_ROOM_WORDS = (
    "A match in a room never pauses. If your link drops, your seat plays on, and the same command"
    " brings you back to it. The room says beforehand whether a match is rated. Ready lasts for a"
    " minute after your last key press. While you wait, P lets you play alone, and a bell rings"
    " when somebody comes."
)


def start_help(title: str, mode: Mode | None, session: Session, has_mouse: bool) -> MessageDialog:
    """It begins with the host's welcome, which the start screen may have had to cut."""
    keys = (*_START_KEYS, ("M", "find a match")) if session.is_hosted else _START_KEYS
    words = f"{_MOUSE_WORDS if has_mouse else _NO_MOUSE_WORDS} {_START_WORDS}"
    words += f" {_LOBBY_WORDS}" if session.is_hosted else ""

    def body(space: int) -> list[StyledLine]:
        lines = [line for text in session.welcome for line in paragraph(text, space)]
        lines += [[]] if lines else []
        lines += [*in_columns(keys, (BOLD, PLAIN), space), [], *paragraph(words, space)]
        return [*lines, [], [(title, BOLD)], *paragraph(mode.help, space)] if mode else lines

    return MessageDialog("The arcade", body)


def replay_help(keys: Sequence[tuple[str, str]]) -> MessageDialog:
    return MessageDialog("Replay", lambda space: in_columns(keys, (BOLD, PLAIN), space))


def room_help(title: str, mode: Mode, settings: Settings) -> MessageDialog:
    figures = [pair for pair in mode.figure_help if pair[0] != "Best"]
    bindings, commands = settings.bindings(mode.keymap), {"quit": "give your seat up"}
    return _game_help(title, bindings, commands, f"{mode.help} {_ROOM_WORDS}", figures)


def help_dialog(title: str, recorder: Recorder, settings: Settings) -> MessageDialog:
    mode, bindings = recorder.mode, settings.bindings(recorder.keymap)
    text = mode.help_for(recorder.log.setup)
    return _game_help(title, bindings, COMMAND_HELP, text, mode.figure_help)


def _game_help(
    title: str, bindings: Bindings, commands: Mapping[str, str], text: str, figures: Pairs
) -> MessageDialog:
    helps = {action: button.help for action, button in bindings.keymap.buttons.items()}
    keys = [
        (" ".join(map(key_label, bindings.keys(action)[:3])), words)
        for action, words in {**helps, **commands}.items()
        if bindings.keys(action)
    ]

    def body(space: int) -> list[StyledLine]:
        lines = [*in_columns(keys, (BOLD, PLAIN), space), [], *paragraph(text, space)]
        return [*lines, [], *glossary(figures, space)] if figures else lines

    return MessageDialog(title, body)
