import itertools
import shlex
import tempfile
from contextlib import ExitStack, closing

import pytest

from tests.support.real.ssh import new_key
from tests.support.real.terminals import ARCADE, Pty, Tmux


@pytest.fixture
def own():
    """Close a thing when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def new_tmux():
    numbers = itertools.count()
    with tempfile.TemporaryDirectory() as short_path, ExitStack() as stack:
        yield lambda **how: stack.enter_context(
            closing(Tmux(f"{short_path}/{next(numbers)}", **how))
        )


@pytest.fixture
def tmux(new_tmux):
    return new_tmux()


@pytest.fixture
def pty(own):
    return lambda arguments, **how: own(Pty([*ARCADE, *shlex.split(arguments)], **how))


@pytest.fixture
def serve(own, tmp_path):
    from tests.support.real.host import Server

    numbers = itertools.count()
    return lambda *flags, **how: own(Server(tmp_path / f"log{next(numbers)}", *flags, **how))


@pytest.fixture
def key(tmp_path):
    return new_key(tmp_path / "key")


@pytest.fixture
def visit(new_tmux, tmp_path):
    """Each name has a key of its own."""

    def run(server, name, command, link=None):
        key = tmp_path / name if (tmp_path / name).exists() else new_key(tmp_path / name)
        return server.visit(new_tmux(), name, key, command, link)

    return run
