"""`arcade config`: print the settings in force, as a file to start from."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from arcade import settings
from arcade.cli.context import settings_in_force
from arcade.cli.flags import FlagParser, add_shared
from arcade.cli.output import tell
from arcade.core.events import NAMED_KEYS
from arcade.core.safe_text import printable
from arcade.draw.text import wrap
from arcade.settings import Settings, every_colour, every_keymap, every_setting
from arcade.settings.file import COLOUR_VALUES, allowed_values
from arcade.settings.store import settings_store


def add_flags(parser: FlagParser) -> str:
    add_shared(parser, "scores", "name", "ascii")
    return "arcade config > my-settings.toml"


def run(args: Namespace) -> None:
    store = settings_store()
    lines = toml_lines(settings_in_force(args, store.load()), settings.path())
    if store.trouble:
        tell(store.trouble)
    sys.stdout.buffer.write("".join(lines).encode())  # TOML is UTF-8


def toml_lines(in_force: Settings, path: str) -> Iterator[str]:
    return (f"{line}\n" for line in _lines(in_force, path))


def _lines(in_force: Settings, path: str) -> Iterator[str]:
    yield f"# The arcade's settings. Save this as {printable(path)}"
    yield "# Every line is optional, and flags win over the file."
    yield "# These are the values in force, with what was changed on the settings screen."
    for name, setting in every_setting().items():
        yield f"\n# {setting.help}: {allowed_values(setting)}."
        yield f"{name} = {_toml(setting.read(in_force.values))}"
    yield "\n# To change one colour, remove its #. These are the theme's numbers."
    yield f"# Give {COLOUR_VALUES}."
    yield "[colours]"
    own = dict(in_force.colours)
    for colour in every_colour():
        number = own.get(colour, in_force.look.shade(colour)[0])
        value = _toml("red" if number is None else number)
        yield f"{colour} = {value}" if colour in own else f"# {colour} = {value}"
    yield "\n# A key is one character, or one of:"
    yield from (f"# {line}" for line in wrap(" ".join(NAMED_KEYS), 78))
    for keymap in every_keymap().values():
        yield f"\n[keys.{keymap.name}]"
        for action, keys in in_force.keys_of(keymap).items():
            comment = f"  # {keymap.buttons[action].help}" if action in keymap.buttons else ""
            yield f"{action} = {_toml(keys)}{comment}"


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)  # For these types, JSON is also valid TOML.
