"""A mode's help: its keys, how it plays, and what its figures mean."""

from arcade.draw.look import BOLD, PLAIN
from arcade.games.cabinet import Mode
from arcade.settings import Settings
from arcade.ui.screens.dialogs import Notice
from arcade.ui.widgets.keybar import key_label
from arcade.ui.widgets.lines import Line, glossary, in_columns, paragraph

_COMMAND_HELP = {
    "pause": "pause, or go on",
    "restart": "start again",
    "help": "this help",
    "quit": "quit",
}


def help_dialog(title: str, mode: Mode, settings: Settings) -> Notice:
    bindings = settings.bindings(mode.keymap)
    helps = {action: button.help for action, button in mode.keymap.buttons.items()}
    keys = [
        (" ".join(map(key_label, bindings.keys(action)[:3])), words)
        for action, words in (helps | _COMMAND_HELP).items()
        if bindings.keys(action)
    ]

    def body(room: int) -> list[Line]:
        lines = [*in_columns(keys, (BOLD, PLAIN), room), [], *paragraph(mode.help, room)]
        return [*lines, [], *glossary(mode.figure_help, room)] if mode.figure_help else lines

    return Notice(title, body)
