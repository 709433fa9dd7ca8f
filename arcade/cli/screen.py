"""Opening the arcade on the terminal. Only the commands that do so need curses."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from arcade import games
from arcade.cli.context import settings_in_force
from arcade.cli.output import tell
from arcade.store import folder
from arcade.store.journal import Journals
from arcade.terminal.display import opened
from arcade.ui.app import App
from arcade.ui.loop import Loop, Quit


@contextmanager
def arcade(args: Namespace, switches: Sequence[str] = ()) -> Iterator[App]:
    chosen, where = settings_in_force(args), folder.find(args.scores)
    journals = Journals(where, games.find)
    try:
        with opened(chosen.look._replace(switches=frozenset(switches))) as terminal, suppress(Quit):
            yield App(Loop(*terminal), chosen, where, journals)
    finally:
        for note in journals.notes:
            tell(note)
