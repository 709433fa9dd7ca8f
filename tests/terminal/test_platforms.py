"""What differs between platforms. CI also runs these tests on Windows Python."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest

from arcade.terminal.windows import WindowsConsole
from tests.support.fake_terminal import Player
from tests.support.games import ROOT


def test_an_engine_whose_path_has_an_apostrophe_and_a_space_plays(cli, tmp_path):
    script = shutil.copy(
        ROOT / "tests" / "support" / "tetris" / "engine.py", tmp_path / "Ada's bot.py"
    )
    plain = shutil.copy(script, tmp_path / "O'Brien.py")  # Windows needs no quotes around this one.
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    for path in (script, plain):
        command = join([sys.executable, str(path)])
        status, output, _ = cli("bot", "tetris", "--engine", command, "--pieces", 2, "--json")
        assert status == 0 and json.loads(output)["pieces"] == 2


def test_an_error_is_written_in_the_encoding_of_standard_error():
    command = [sys.executable, "-m", "arcade", "snake", "--level", "Zoë"]
    environment = os.environ | {"PYTHONIOENCODING": "cp850"}
    result = subprocess.run(
        command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, capture_output=True
    )
    assert "'Zoë'".encode("cp850") in result.stderr


def test_share_says_when_it_could_not_copy():
    ada = Player()
    ada.terminal.copy_to_clipboard = Mock(side_effect=OSError)
    ada.open("Today", "share").keys("c").sees("clipboard is not available").sees_no("Sent")


def test_over_ssh_to_windows_nothing_goes_to_the_servers_clipboard():
    console = WindowsConsole()
    console.is_remote = True
    with pytest.raises(OSError, match="over SSH"):
        console.copy_to_clipboard("text")
