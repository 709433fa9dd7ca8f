"""What the commands share: the settings in force, and opening the arcade on the terminal."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from arcade import games, settings
from arcade.cli.output import tell
from arcade.settings import Settings
from arcade.store import folder
from arcade.store.journal import Journals
from arcade.terminal.display import opened
from arcade.text import MAX_NAME, player_name, printable
from arcade.ui.app import App
from arcade.ui.loop import Loop, Quit


def settings_in_force(args: Namespace) -> Settings:
    from_file = settings.load()
    name = (from_file.name or _login_name()) if args.name is None else args.name
    glyphs = "ascii" if args.ascii else from_file.glyphs
    return from_file._replace(name=player_name(name), glyphs=glyphs)


def _login_name() -> str:
    import getpass

    with suppress(KeyError, OSError, ImportError):  # an account with no name, as in a container
        return printable(getpass.getuser())[:MAX_NAME].strip() or "player"
    return "player"


@contextmanager
def arcade(args: Namespace, switches: Sequence[str] = ()) -> Iterator[App]:
    chosen, where = settings_in_force(args), folder.locate(args.scores)
    journals = Journals(where, games.find)
    try:
        with opened(chosen.look._replace(switches=frozenset(switches))) as terminal, suppress(Quit):
            yield App(Loop(*terminal), chosen, where, journals)
    finally:
        for note in journals.notes:
            tell(note)
