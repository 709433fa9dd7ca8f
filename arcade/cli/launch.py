"""`arcade`, `arcade GAME` and `arcade TOY`. A new game is drawn before the rest is imported."""

from argparse import Namespace
from functools import partial

from arcade import games, settings
from arcade.cli.context import game_from, settings_in_force
from arcade.core.errors import ArcadeError
from arcade.replay.dealing import day_of_seed, dealt
from arcade.settings import Settings
from arcade.store import folder
from arcade.terminal.local import LocalTerminal
from arcade.ui.first_frame import draw_first_frame


def run(args: Namespace, is_visitor: bool = False) -> None:
    if args.room is not None or args.command == "watch":
        raise ArcadeError("rooms and watching need a host that listens; run `arcade serve` for one")
    with LocalTerminal() as terminal:
        first_game = None
        is_a_game = args.command in games.GAMES and not args.demo and args.race is None
        if is_a_game and not day_of_seed(args.seed or 0):  # a daily deal may be sealed
            wanted, in_force = game_from(args, settings_in_force(args, _from_files(is_visitor)))
            (_, display), first_game = terminal.open(in_force.look), dealt(wanted)
            draw_first_frame(display, first_game, in_force, folder.find(args.scores))
        from arcade.cli.play import flow_for, run_program

        run_program(partial(flow_for, args, already_drawn=first_game), args, terminal, is_visitor)


def _from_files(is_visitor: bool) -> Settings:
    if not settings.has_a_file():  # then the readers of TOML and JSON can follow the first frame
        return Settings()
    from arcade.settings.store import settings_store

    return settings_store(is_visitor).load()
