"""Where the arcade reads and writes, and where it will not."""

import os
import subprocess
import sys

import pytest

from arcade import settings
from arcade.scores import folder as folders
from arcade.settings.store import settings_store
from tests.support.games import ROOT, finished, keep

POSIX = sys.platform != "win32"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """As if run from site-packages, in an empty folder, with only HOME set."""
    monkeypatch.setattr(folders, "_in_clone", lambda: None)
    for name in ("ARCADE_SCORES", "ARCADE_CONFIG", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path / "etc"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


def write_settings(folder, name):
    (folder / "arcade").mkdir(parents=True)
    (folder / "arcade" / "config.toml").write_text(f'name = "{name}"')


if POSIX:

    @pytest.mark.parametrize("home", [None, "", "relative"])
    def test_with_no_home_nothing_is_made(installed, monkeypatch, cli, tmp_path, home):
        monkeypatch.setattr("pwd.getpwuid", lambda uid: {}[uid])
        monkeypatch.delenv("HOME") if home is None else monkeypatch.setenv("HOME", home)
        (tmp_path / "game.log").write_bytes(finished().log.encode())
        for arguments in ([], ["--import", tmp_path / "game.log"], ["--scores", "~/mine"]):
            status, _, errors = cli("scores", *arguments)
            assert status == 1 and "no home folder" in errors
        assert cli("replay", tmp_path / "game.log", "--verify")[0] == cli("config")[0] == 0
        assert os.listdir() == []

    def test_relative_xdg_paths_are_ignored(installed, monkeypatch, tmp_path):
        monkeypatch.setenv("XDG_DATA_HOME", "data")
        monkeypatch.setenv("XDG_CONFIG_HOME", "config")
        assert folders.locate(None) == str(tmp_path / "home/.local/share/arcade")
        assert settings.path() == str(tmp_path / "home/.config/arcade/config.toml")

    def test_the_data_folders_are_made_private(installed, tmp_path):
        folders.make(folders.locate(None))
        assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("home/**/*")} == {0o700}

    def test_the_systems_settings_serve_until_a_player_has_their_own(installed, tmp_path):
        write_settings(tmp_path / "etc", "everybody")
        assert settings_store().load().name == "everybody"
        write_settings(tmp_path / "home" / ".config", "ada")
        assert settings_store().load().name == "ada"

    @pytest.mark.parametrize("link", [os.link, os.symlink])
    def test_a_link_to_the_input_is_the_input(cli, tmp_path, link):
        (tmp_path / "best.log").write_bytes(data := finished().log.encode())
        link(tmp_path / "best.log", tmp_path / "other")
        assert cli("replay", tmp_path / "best.log", "--cast", tmp_path / "other", "--force")[0] == 1
        assert (tmp_path / "best.log").read_bytes() == data


@pytest.mark.parametrize("flag", ["--cast", "--export"])
@pytest.mark.parametrize(
    "target", ["best.log", "config.toml", "scores/host/key", "scores/host/../scores.db"]
)
def test_no_output_replaces_an_input_or_a_file_of_the_score_folder(
    cli, scores, folder, config, tmp_path, flag, target
):
    keep(scores, finished())
    (folder / "host").mkdir()
    (folder / "host" / "key").write_text("secret")
    config.write_text("ghost = false")
    (tmp_path / "best.log").write_bytes(b"\n" + finished().log.encode())
    before = (tmp_path / target).read_bytes()
    status, _, errors = cli("replay", tmp_path / "best.log", flag, tmp_path / target, "--force")
    assert status == 1 and "will not be overwritten" in errors
    assert (tmp_path / target).read_bytes() == before


def test_two_outputs_need_two_files(cli, scores, tmp_path):
    keep(scores, finished())
    assert cli("replay", 1, "--export", tmp_path / "out", "--cast", tmp_path / "out")[0] == 1


def test_a_cast_that_is_stopped_leaves_the_old_file(cli, scores, tmp_path, monkeypatch):
    def stop(self, text):
        if text.startswith("recording: 5"):
            raise KeyboardInterrupt

    keep(scores, finished())
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "game.cast").write_text("old")
    monkeypatch.setattr("arcade.cli.output.ProgressLine.show", stop)
    assert cli("replay", 1, "--cast", tmp_path / "out" / "game.cast", "--force")[0] == 1
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["old"]


@pytest.mark.parametrize(
    "command", ["scores", "config", "replay 1 --verify", "bot snake --size 4x4"]
)
def test_commands_that_only_print_need_no_curses(scores, command):
    keep(scores, finished())
    without = "import sys; sys.modules['_curses'] = None; import arcade.__main__"
    result = subprocess.run(
        [sys.executable, "-c", without, *command.split()], cwd=ROOT, capture_output=True
    )
    assert (result.returncode, result.stderr) == (0, b"") and result.stdout


@pytest.mark.parametrize("line", ["a." * 30_000 + "a = 1", "[" + '"a" . ' * 9000 + "a]"], ids=len)
def test_a_name_of_endless_parts_is_refused_unparsed(cli, config, monkeypatch, line):
    monkeypatch.setattr("tomllib.loads", None)
    config.write_text(line)
    assert "500 dots at most" in cli("config")[2]


def test_dots_in_comments_and_strings_are_free(cli, config):
    config.write_text(f"# {'.' * 900}\nkeys.tetris.hold = ['.', \"#\"]  # {'.' * 900}")
    assert 'hold = [".", "#"]' in cli("config")[1]
