"""The operator's greeting and default settings, as a visit reads them."""

import pytest

from arcade.host.accounts import visitor_settings
from arcade.settings import Settings


@pytest.fixture
def logged(monkeypatch):
    lines = []
    monkeypatch.setattr(visitor_settings, "log", lines.append)
    return lines


@pytest.fixture
def host(tmp_path, logged):
    return visitor_settings.HostSettings(str(tmp_path))


@pytest.mark.parametrize(
    ("data", "lines", "complaint"),
    [
        (b"\xef\xbb\xbfone\r\n\r\n two\rthree", ["one", "two", "three"], ""),
        ("\x1b]0;title\x07\x9b2J\u202eé".encode(), ["?]0;title??2J?é"], ""),
        ("hello".encode("utf-16"), [], "not UTF-8"),
        (b"x" * 401, ["x" * 400], "first 400 characters"),
    ],
)
def test_a_greeting_is_text(host, tmp_path, logged, data, lines, complaint):
    assert host.greeting() == []
    (tmp_path / "greeting.txt").write_bytes(data)
    assert host.greeting() == host.greeting() == lines
    assert [complaint in line for line in logged] == ([True] if complaint else [])


def test_a_keys_change_outlasts_a_change_of_the_hosts_default(host, tmp_path):
    (tmp_path / "config.toml").write_text("previews = 2\n")
    host.settings_of("SHA256:a/b")[0].save(Settings({"previews": 3}))
    (tmp_path / "config.toml").write_text("previews = 1\nghost = false\n")
    assert host.settings_of("SHA256:a/b")[1].values == {"previews": 3, "ghost": False}
    assert host.settings_of("SHA256:c")[1].values == {"previews": 1, "ghost": False}


@pytest.mark.parametrize("mistake", ["a wrong value", "a folder"])
def test_a_mistake_of_the_hosts_is_logged_once_and_costs_no_setting(
    host, tmp_path, logged, mistake
):
    config = tmp_path / "config.toml"
    config.mkdir() if mistake == "a folder" else config.write_text("ghost = 7\n")
    host.settings_of("key")[0].save(Settings({"previews": 3}))
    store, settings = host.settings_of("key")
    assert settings.values == {"previews": 3} and not store.trouble
    assert len(logged) == 1 and "config.toml" in logged[0]


def test_damaged_settings_of_a_key_show_it_no_path(host, tmp_path, logged):
    host.settings_of("key")[0].save(Settings({"previews": 3}))
    (saved,) = (tmp_path / "settings").iterdir()
    saved.write_text("junk")
    store, settings = host.settings_of("key")
    assert settings.values == {} and "cannot be read" in store.trouble
    assert saved.name in logged[0] and saved.name not in store.trouble
