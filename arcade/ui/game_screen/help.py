"""A mode's help: its keys, how it plays, and what its figures mean."""

from collections.abc import Mapping

from arcade.draw.look import BOLD, PLAIN
from arcade.kit.keys import COMMAND_HELP, Bindings
from arcade.kit.view import Title
from arcade.replay.recorder import Recorder
from arcade.settings import Settings
from arcade.ui.widgets.dialogs import MessageDialog
from arcade.ui.widgets.keybar import key_label
from arcade.ui.widgets.lines import Pairs, StyledLine, glossary, in_columns, paragraph


def help_dialog(title: Title, recorder: Recorder, settings: Settings) -> MessageDialog:
    mode, bindings = recorder.mode, settings.bindings(recorder.keymap)
    return game_help(str(title), bindings, COMMAND_HELP, recorder.controls.help, mode.figure_help)


def game_help(
    title: str, bindings: Bindings, commands: Mapping[str, str], text: str, figures: Pairs
) -> MessageDialog:
    helps = {action: button.help for action, button in bindings.keymap.buttons.items()}
    keys = [*bindings.keymap.mouse_help.items()]
    keys += [
        (" ".join(map(key_label, bindings.keys(action)[:3])), words)
        for action, words in {**helps, **commands}.items()
        if bindings.keys(action)
    ]

    def body(space: int) -> list[StyledLine]:
        lines = [*in_columns(keys, (BOLD, PLAIN), space), [], *paragraph(text, space)]
        return [*lines, [], *glossary(figures, space)] if figures else lines

    return MessageDialog(title, body)
