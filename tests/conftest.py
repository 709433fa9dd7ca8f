import os
import time
from contextlib import closing
from datetime import datetime

import pytest
from hypothesis import HealthCheck, settings

from arcade import games
from arcade.scores.store import ScoreStore
from tests.support.fake_host import FakeHost
from tests.support.manual import example_in
from tests.support.players import Folder

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test has a score folder and a settings file of its own, neither there yet."""
    for name in ("NO_COLOR", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "SSH_AUTH_SOCK", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ARCADE_SCORES", str(tmp_path / "scores"))
    monkeypatch.setenv("ARCADE_CONFIG", str(tmp_path / "config.toml"))
    monkeypatch.setenv("PYTHONWARNINGS", "error::DeprecationWarning")  # for programs that it starts
    return tmp_path / "scores"


@pytest.fixture
def scores(folder):
    return ScoreStore(str(folder))


@pytest.fixture
def config(tmp_path):
    return tmp_path / "config.toml"


@pytest.fixture
def set_time(monkeypatch):
    """Stop the wall clock at a time such as "2026-12-29 12:00", in the local time zone."""

    def stop_at(when):
        moment = datetime.fromisoformat(when).timestamp()
        monkeypatch.setattr(time, "time", lambda: moment)

    return stop_at


@pytest.fixture
def cli(capfd):
    """Run the command in this process; return its status, output and errors."""
    from arcade.cli import main

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capfd.readouterr()

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"a skip fails under CI: {report.longrepr}"
    return report


@pytest.fixture
def host():
    with closing(FakeHost()) as fake:
        yield fake


@pytest.fixture
def here(folder):
    return Folder(folder)


@pytest.fixture
def there(tmp_path):
    return Folder(tmp_path / "there")


@pytest.fixture
def lit_side(monkeypatch):
    """Install the game of the guide, and return the side that is lit first with seed 1."""
    module, find = example_in("docs/adding-a-game.md", monkeypatch), games.find
    monkeypatch.setitem(games.GAMES, "lamps", "press the lit side")
    monkeypatch.setattr(
        games, "find", lambda name: module.DEFINITION if name == "lamps" else find(name)
    )
    return module.SIDES[module.Rng(1).below(2)]
