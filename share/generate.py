"""Write the man pages and the shell completions from the argument parser.

Run it after a change to the command line. CI runs it too, and fails if that changes a file.
"""

import argparse
from functools import partial
from pathlib import Path

import shtab
from argparse_manpage.manpage import Manpage

from arcade import __version__, games
from arcade.cli.arguments import whole_parser
from arcade.core.errors import ArcadeError

SHARE = Path(__file__).parent
MOST_SUGGESTIONS = 30
HOST_COMMANDS = ("serve", "admin", "league")
SHARED_FLAGS = ("scores", "name", "ascii")  # A man page lists these once.
DATE = "2026-12-25"  # fixed, so that the page changes only when its words do


def with_its_commands(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from with_its_commands(command)


def man_page(name, summary, is_wanted, shared_flags):
    """A page for the commands that `is_wanted` accepts. Its other sections are in NAME.txt."""
    top = whole_parser()
    (commands,) = top._get_positional_actions()
    for command in [command for command in commands.choices if not is_wanted(command)]:
        del commands.choices[command]
    top.description = top.epilog = None
    for parser in with_its_commands(top):
        # man breaks the lines itself. It is given no epilog, so that joins the description.
        parser.formatter_class = partial(argparse.RawDescriptionHelpFormatter, width=1000)
        if parser is not top:
            _blurb, _, modes = parser.description.partition("\n\n")
            parser.description = "\n\n".join(filter(None, [modes, parser.epilog]))
        for action in parser._actions:
            if action.option_strings and action.dest in SHARED_FLAGS:
                is_listed = parser is top and action.dest in shared_flags
                action.help = action.help if is_listed else argparse.SUPPRESS
    page = Manpage(top, format="single-commands-section")
    page.prog, page.description = name, summary
    page.section, page.date = 6, DATE
    page.source, page.manual = f"curses-arcade {__version__}", "Games"
    page.parse_include(SHARE / f"{name}.txt")
    return str(page)


def suggest(parser, name, values):
    """For a value that the parser leaves to the game to check, so that it lists no choices."""
    action = next(action for action in parser._actions if action.dest == name)
    if not getattr(action, "complete", None):
        action.choices = list(map(str, values))
        return
    function, words = f"_arcade_{name}_or_file", " ".join(values)
    bodies = {
        "bash": f'compgen -f -W "{words}" -- "$1"',
        "zsh": f"_alternative 'words:{name}:({words})' 'files:file:_files'",
    }
    preamble = {shell: f"{function}() {{\n  {body}\n}}" for shell, body in bodies.items()}
    action.complete = {"bash": function, "zsh": function, "preamble": preamble}


def values_of(option):
    """What the option's flag takes. A value's name, such as `small`, comes before the others."""
    names = [word for word in option.words.values() if is_taken(option, word)]
    return [*names, *map(str, option.allowed)]


def is_taken(option, word):
    try:
        option.read(word, may_open_a_file=False)
    except ArcadeError:
        return False
    return True


def suggest_options(parser, options):
    """Several modes can have an option of one name, and its flag takes the values of all."""
    values = dict.fromkeys(value for option in options for value in values_of(option))
    if options[0].choices and not options[0].flag_value:
        suggest(parser, options[0].name, list(values))


def completion(shell):
    top = whole_parser()
    for action in [action for parser in with_its_commands(top) for action in parser._actions]:
        if action.metavar == "DIR":
            action.complete = shtab.DIRECTORY
        elif (
            action.dest == "engine" or action.metavar == "PATH" or "FILE" in (action.metavar or "")
        ):
            action.complete = shtab.FILE
    commands = {parser.prog.removeprefix("arcade "): parser for parser in with_its_commands(top)}
    for definition in games.every():
        suggest(commands[definition.name], "race", ["best"])
        for options in definition.options_by_name.values():
            suggest_options(commands[definition.name], options)
        if definition.bot_command:
            for option in definition.bot_command.options:
                suggest_options(commands["bot"], [option])
            for flag in definition.bot_command.flags:
                if flag.allowed and len(flag.allowed) <= MOST_SUGGESTIONS:
                    suggest(commands["bot"], flag.name, flag.allowed)
    modes = {mode.name for definition in games.every() for mode in definition.modes}
    suggest(commands["scores"], "game", games.GAMES)
    suggest(commands["scores"], "mode", sorted(modes))
    suggest(commands["bot"], "mode", sorted(modes))
    return shtab.complete(top, shell).rstrip() + "\n"


if __name__ == "__main__":
    files = {
        "man/man6/arcade.6": man_page(
            "arcade",
            "play Tetris and Snake in a terminal",
            lambda command: command not in (*HOST_COMMANDS, "watch"),
            SHARED_FLAGS,
        ),
        "man/man6/arcade-host.6": man_page(
            "arcade-host",
            "let others play the arcade over SSH",
            lambda command: command in HOST_COMMANDS,
            ["scores"],
        ),
        "bash-completion/completions/arcade": completion("bash"),
        "zsh/site-functions/_arcade": completion("zsh"),
    }
    for name, text in files.items():
        (SHARE / name).parent.mkdir(parents=True, exist_ok=True)
        (SHARE / name).write_text(text, encoding="utf-8")
