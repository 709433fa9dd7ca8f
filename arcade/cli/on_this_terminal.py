"""Running a flow on this process's own terminal."""

from argparse import Namespace
from contextlib import suppress

from arcade.cli.context import settings_in_force
from arcade.cli.output import tell
from arcade.core.errors import ArcadeError
from arcade.scores import folder
from arcade.scores.journals.unfinished import JournalFolder
from arcade.settings.store import SettingsStore
from arcade.terminal.local import local_terminal, run_to_its_end
from arcade.ui.app import App, Program
from arcade.ui.loop import Quit, UiLoop
from arcade.ui.session import Session


def run_program(program: Program, args: Namespace, store: SettingsStore, session: Session) -> None:
    where = folder.find(args.scores)
    flow, settings = program(settings_in_force(args, store.load()))
    journals = JournalFolder(where)
    try:
        with local_terminal(settings.look) as terminal, suppress(Quit):
            loop = UiLoop(*terminal)
            run_to_its_end(flow(App(loop, settings, where, journals, store, session)))
    except ArcadeError as error:
        error.args = (session.reported(str(error)),)
        raise
    finally:
        for note in filter(None, [*map(session.reported, journals.notes), store.trouble]):
            tell(note)
