"""The examples in docs/. Run as a program, this adds the guide's game to the arcade for good."""

import re
import sys
import types

from tests.support.games import ROOT


def code_in(page, number=0):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"```python\n(.*?)```", text, re.S)[number]


def example_in(page, monkeypatch, number=0):
    module = types.ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", module)
    exec(code_in(page, number), vars(module))
    return module


def add_the_guides_game():
    folder, listing = ROOT / "arcade" / "games" / "lamps", ROOT / "arcade" / "games" / "__init__.py"
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "definition.py").write_text(code_in("adding-a-game.md", 1))
    before, end_of_the_list, after = listing.read_text().partition("\n}\n")
    listing.write_text(f'{before}\n    "lamps": "press the lit side",{end_of_the_list}{after}')


if __name__ == "__main__":
    add_the_guides_game()
