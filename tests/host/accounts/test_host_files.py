"""The files that say who is who: only their account reads them, and they give everybody back."""

import os
import stat

import pytest

from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import names_file, records
from arcade.scores.players.bans import Bans
from arcade.scores.players.records import PlayersSnapshot, RegisteredPlayer
from tests.support.games import finished

ADA = RegisteredPlayer(("ada",), {"laptop": "2025-03-04"}, ("ubuntu",), ("lost key",))


@pytest.fixture
def private(folder):
    (folder / "host").mkdir(parents=True)
    return folder / "host"


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_keys_bans_and_addresses_are_for_the_hosts_account_alone(folder, private):
    names_file.write(str(folder), PlayersSnapshot([ADA]))
    Bans(str(private)).add("bob", "his key")
    Bans(str(private)).note_guest("guest~1", "192.0.2.7")
    modes = [mode_of(private / name) for name in ("names.json", "bans.json", "guests.txt")]
    assert modes == [0o600] * 3


def test_unfinished_games_are_for_their_account_alone(folder):
    log = finished(bot_ms=0).log
    JournalFolder(str(folder)).start(log.setup).save(log)
    assert [mode_of(path) for path in folder.glob("unfinished*")] == [0o700]


def test_a_ban_under_a_former_name_holds_when_the_banned_key_is_gone(private):
    bans = Bans(str(private))
    bans.add("ubuntu", "lost key")
    assert bans.covers(ADA) and not bans.covers(RegisteredPlayer(("bob",), {"his key": ""}))


def test_a_guests_address_is_still_known_after_the_book_has_filled(private):
    (private / "guests.txt").write_text("guest~0 192.0.2.1\n" * (2**20 // 18))
    bans = Bans(str(private))
    for number in (7, 8):
        bans.note_guest(f"guest~{number}", f"192.0.2.{number}")
    assert (private / "guests.txt").read_text() == "guest~8 192.0.2.8\n"
    assert [bans.address_of(f"guest~{number}") for number in (7, 8)] == ["192.0.2.7", "192.0.2.8"]


def test_the_copy_puts_a_player_back_whole(scores):
    with scores.transaction(write=True) as db:
        names_file.restore(db, PlayersSnapshot([ADA]))
        assert records.read(db).all == [ADA]


def test_a_player_from_the_copy_follows_the_score_files_renaming():
    known = PlayersSnapshot(renames={"ada": "eve"})
    (player,) = names_file.combined(known, PlayersSnapshot([ADA])).all
    assert player.names == ("eve",) and set(player.former_names) == {"ada", "ubuntu"}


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
