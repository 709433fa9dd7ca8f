"""The `arcade` command: arguments, then one call for each command."""

import io
import os
import sys
from importlib import import_module

from arcade.cli import arguments
from arcade.cli.output import tell
from arcade.errors import ArcadeError, UsageError


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        args = arguments.parse(sys.argv[1:] if argv is None else argv)
        import_module(f"arcade.cli.{args.module}").run(args)  # the others stay unloaded
        sys.stdout.flush()
        return 0
    except BrokenPipeError:  # as into `head`; Python would complain of it again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        tell("interrupted")
    except ModuleNotFoundError as error:
        tell(f"this Python lacks {error.name}; on Windows, curses comes with `pipx install .`")
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ArcadeError as error:
        tell(str(error))
        return 2 if isinstance(error, UsageError) else 1
    return 1
