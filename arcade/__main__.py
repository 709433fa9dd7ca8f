import sys

if sys.version_info < (3, 11):  # noqa: UP036 (a bare clone has no installer to check this)
    sys.exit("arcade: this needs Python 3.11 or newer")

from arcade.cli import main

sys.exit(main())
