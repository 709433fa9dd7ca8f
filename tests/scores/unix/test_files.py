"""Modes and symlinks. They are here because this folder does not run on Windows."""

import os

from arcade.core.files import write_whole
from tests.support.games import finished, keep
from tests.support.settings import save


def test_a_private_file_is_private_from_its_first_byte(tmp_path):
    def pieces():
        (temporary,) = tmp_path.iterdir()
        yield oct(temporary.stat().st_mode & 0o777).encode()

    path = tmp_path / "private"
    write_whole(str(path), pieces(), mode=0o600)
    assert path.read_text() == oct(path.stat().st_mode & 0o777) == "0o600"


def test_an_export_goes_through_a_symlink(cli, scores, tmp_path):
    keep(scores, finished("tetris", "marathon", bot_ms=0))
    link, real = tmp_path / "link", tmp_path / "best.log"
    link.symlink_to(real)
    assert cli("replay", 1, "--export", link)[0] == 0
    assert link.is_symlink() and real.read_bytes() == scores.log(1)


def test_a_save_of_the_settings_goes_through_a_symlink(config, tmp_path):
    link, real = config.with_name("config.changes.json"), tmp_path / "dotfiles" / "arcade.json"
    link.symlink_to(real)
    save(ghost=False)
    assert link.is_symlink() and os.listdir(real.parent) == [real.name]
