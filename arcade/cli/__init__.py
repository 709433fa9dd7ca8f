"""The `arcade` command: parse the arguments, run the command's module, and report any error."""

import gc
import sys
from contextlib import suppress
from importlib import import_module

from arcade.cli import arguments
from arcade.cli.output import flush_stdout, prepare_stdout, tell
from arcade.core.errors import ArcadeError, UsageError, describe

# At Python's default threshold, imports trigger useless collections that slow the launch.
_GC_THRESHOLD = 100_000


def main(argv: list[str] | None = None) -> int:
    gc.set_threshold(_GC_THRESHOLD)
    prepare_stdout()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        flush_stdout()
        return status
    except BrokenPipeError:  # The reader, such as `head`, has all the output that it wants.
        return 0
    except KeyboardInterrupt:
        tell("interrupted")
    except ModuleNotFoundError as error:
        tell(f"this Python lacks {error.name}; on Windows, curses comes with `pipx install .`")
    except (ArcadeError, OSError) as error:
        tell(describe(error))
        return 2 if isinstance(error, UsageError) else 1
    finally:
        with suppress(OSError):  # only the first failure is reported
            flush_stdout()
    return 1


def _run(argv: list[str]) -> int:
    try:
        args = arguments.parse(argv)
    except SystemExit as leaving:  # after --help or --version
        return int(leaving.code or 0)
    import_module(args.module).run(args)
    return 0
