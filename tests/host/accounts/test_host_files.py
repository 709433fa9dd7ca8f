"""The files that say who is who: only their account reads them."""

import os
import stat

import pytest

from arcade.host.accounts.guest_list import GuestList
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.games import finished


@pytest.fixture
def private(folder):
    (folder / "host").mkdir(parents=True)
    return folder / "host"


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_hosts_own_files_are_for_its_account_alone(here):
    here.name_for("ada", "laptop")
    GuestList(str(here.path)).add("guest~1", "192.0.2.7")
    modes = {path.name: mode_of(path) for path in (here.path / "host").iterdir()}
    assert modes == {"players.json": 0o600, "guests.txt": 0o600}


def test_unfinished_games_are_for_their_account_alone(folder):
    log = finished(bot_ms=0).log
    JournalFolder(str(folder)).start(log.setup).save(log)
    assert [mode_of(path) for path in folder.glob("unfinished*")] == [0o700]


def test_a_guests_address_is_still_known_after_the_book_has_filled(folder, private):
    (private / "guests.txt").write_text("guest~0 192.0.2.1\n" * (2**20 // 18))
    guests = GuestList(str(folder))
    for number in (7, 8):
        guests.add(f"guest~{number}", f"192.0.2.{number}")
    assert (private / "guests.txt").read_text() == "guest~8 192.0.2.8\n"
    assert [guests.address_of([f"guest~{number}"]) for number in (7, 8)] == [
        "192.0.2.7",
        "192.0.2.8",
    ]


@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o2775, 0o664), (0o755, 0o644)])
def test_the_group_can_write_the_score_file_only_in_a_folder_that_it_can_write(
    scores, folder, folder_mode, file_mode
):
    folder.mkdir()
    folder.chmod(folder_mode)
    umask = os.umask(0o022)
    try:
        scores.create()
    finally:
        os.umask(umask)
    assert mode_of(folder / "scores.db") == file_mode
