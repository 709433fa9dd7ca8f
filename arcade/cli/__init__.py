"""The `arcade` command: arguments, then one call for each command."""

import gc
import sys
from importlib import import_module

from arcade.cli import arguments, stdout
from arcade.cli.output import tell
from arcade.core.errors import ArcadeError, UsageError

# At the usual 700, the imports set off collections that find nothing and delay the first frame.
_OBJECTS_A_COLLECTION = 30_000


def main(argv: list[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    stdout.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        stdout.flush()
        return status
    except BrokenPipeError:  # as into `head`, which has all that it wants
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
    finally:
        stdout.finish()
    return 1


def _run(argv: list[str]) -> int:
    try:
        args = arguments.parse(argv)
    except SystemExit as leaving:  # after --help or --version
        return int(leaving.code or 0)
    import_module(f"arcade.cli.{args.module}").run(args)  # the others stay unloaded
    return 0
