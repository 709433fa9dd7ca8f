"""The one writer of whole files, and the one reader of versioned JSON."""

import os
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from arcade.core.errors import describe
from arcade.core.files import DamagedFileError, NewerFileError, read_json, write_whole


@pytest.fixture
def path(tmp_path):
    (tmp_path / "files").mkdir()
    return tmp_path / "files" / "file"


def read(path, **limits):
    return read_json(str(path), lambda fields: fields["a"], version_field="v", newest=2, **limits)


def test_a_write_that_stops_halfway_leaves_the_old_file_and_no_other(path):
    def pieces():
        yield b"new"
        raise KeyboardInterrupt

    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_whole(str(path), pieces())
    assert [found.read_text() for found in path.parent.iterdir()] == ["old"]


def test_two_writers_at_once_do_not_mix_their_bytes(path):
    def pieces():
        yield b"one "
        write_whole(str(path), [b"the other writer"])
        yield b"writer"

    write_whole(str(path), pieces())
    assert [found.read_text() for found in path.parent.iterdir()] == ["one writer"]


def test_a_durable_write_is_synced_whole_before_it_gets_its_name(path, monkeypatch):
    syncs = []
    monkeypatch.setattr(os, "fsync", lambda fd: syncs.append((os.fstat(fd).st_size, path.exists())))
    write_whole(str(path), [b"abc"])
    write_whole(str(path), [b"abcd"], durably=False)
    assert syncs == [(3, False)]


def test_a_failure_names_the_file_that_was_asked_for(path):
    with pytest.raises(FileNotFoundError) as failure:
        write_whole(str(path / "inside"), [b""])
    assert describe(failure.value) == f"{path / 'inside'}: No such file or directory"


def test_a_file_may_be_missing_or_older_or_begin_with_a_byte_order_mark(path):
    assert read(path) is None
    for text in ('{"a": 7}', '{"v": 1, "a": 7}', '\ufeff{"v": 2, "a": 7}'):
        path.write_text(text, "utf-8")
        assert read(path) == 7


def test_a_newer_file_is_refused_before_its_contents_are_judged(path):
    path.write_text('{"v": 3}')
    with pytest.raises(NewerFileError):
        read(path)


@pytest.mark.parametrize("data", [b"", b"\xff", b"[]", b"{}", b'{"v": "1"}', b"[" * 99999], ids=len)
def test_whatever_else_is_wrong_is_damage(path, data):
    path.write_bytes(data)
    with pytest.raises(DamagedFileError):
        read(path)


def test_a_file_over_its_limit_is_damaged(path):
    path.write_text('{"a": 7}')
    with pytest.raises(DamagedFileError):
        read(path, max_bytes=7)


def test_on_macos_a_durable_file_is_flushed_from_the_drives_cache(tmp_path, monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: calls.append(command))
    # The lock keeps the file open, and this test also runs on Windows, which cannot rename it then.
    monkeypatch.setattr("arcade.core.files.being_written", nullcontext)
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr("arcade.core.files.sys", SimpleNamespace(platform="darwin"))
    write_whole(str(tmp_path / "file"), [b"text"])
    assert calls == [51]
