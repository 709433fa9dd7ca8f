"""`arcade`, and `arcade GAME`."""

from argparse import Namespace

from arcade import games
from arcade.cli.arguments import switches_from, wish_from
from arcade.cli.screen import arcade
from arcade.ui import rounds


def run(args: Namespace) -> None:
    if args.command is None:
        from arcade.ui.menu import Menu

        with arcade(args) as app:
            app.loop.run(Menu(app))
        return
    cabinet = games.find(args.command)
    wish = wish_from(cabinet, args)
    with arcade(args, switches_from(cabinet, args)) as app:
        wish = wish._replace(player=app.settings.name)
        if args.demo:
            from arcade.ui.watch import DemoScreen

            app.loop.run(DemoScreen(app, cabinet, wish))
        else:
            rounds.play(app, cabinet, wish)
