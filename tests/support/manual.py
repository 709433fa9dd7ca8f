"""Reading the manual. Run as a program, this adds its mode and its game to the arcade for good."""

import re
import shlex
import sys
import types

from tests.support.games import ROOT

PAGES = [
    "README.md",
    "CHANGELOG.md",
    "scores/README.md",
    *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md")),
]
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose_of(page):
    return _BLOCK.sub("", text_of(page))


def blocks_in(page, language=None):
    return [code for kind, code in _BLOCK.findall(text_of(page)) if language in (None, kind)]


def block_in(page, words):
    """The one code block that has these words."""
    (block,) = [code for code in blocks_in(page) if words in code]
    return block


def commands_in(block):
    return [words for line in block.splitlines() if (words := shlex.split(line, comments=True))]


def table_rows(page, label):
    """The other cells of each table row whose first cell is this label."""
    rows = re.findall(rf"^\| {re.escape(label)} \|(.*)\|$", text_of(page), re.M)
    return [[cell.strip(" `") for cell in row.split("|")] for row in rows]


def example_in(page, monkeypatch):
    module = types.ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", module)
    exec(blocks_in(page, "python")[0], vars(module))
    return module


def _insert(path, line, before):
    start, end_of_the_list, rest = path.read_text().partition(before)
    path.write_text(f"{start}\n{line}{end_of_the_list}{rest}")


def add_the_examples():
    games = ROOT / "arcade" / "games"
    (games / "tetris/modes/fifty.py").write_text(block_in("docs/contributing.md", "FiftyMode"))
    _insert(games / "tetris/definition.py", '    "fifty",', before="\n)\n")
    its_test = block_in("docs/contributing.md", "def test_fifty")
    (ROOT / "tests/games/tetris/test_fifty.py").write_text(its_test)
    (games / "lamps").mkdir()
    (games / "lamps/__init__.py").touch()
    (games / "lamps/definition.py").write_text(block_in("docs/adding-a-game.md", "LampsMode"))
    listing = block_in("docs/adding-a-game.md", "press the lit side").rstrip()
    _insert(games / "__init__.py", listing, before="\n}\n")


if __name__ == "__main__":
    add_the_examples()
