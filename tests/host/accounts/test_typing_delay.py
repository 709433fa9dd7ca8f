import pytest

from arcade.host.accounts.typing_delay import TypingDelayTips, delays_keys


@pytest.mark.parametrize(
    ("version", "delays"),
    [
        ("OpenSSH_9.4", False),
        ("OpenSSH_8.9p1 Ubuntu-3ubuntu0.10", False),
        ("OpenSSH_9.5", True),
        ("OpenSSH_9.10p1", True),
        ("OpenSSH_10.0p2 Debian-7", True),
        ("OpenSSH_for_Windows_9.5", True),
        ("PuTTY_Release_0.83", False),
        ("OpenSSH_" + "9" * 5000, False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_which_clients_delay_keys(version, delays):
    assert delays_keys(f"SSH-2.0-{version}") == delays


def test_each_key_has_the_tip_once_even_after_a_restart(tmp_path):
    visits = ["SHA256:a/b", "SHA256:c", "SHA256:a/b"]
    firsts = [TypingDelayTips(str(tmp_path)).is_first_for(key, "192.0.2.1") for key in visits]
    assert firsts == [True, True, False]


def test_guests_have_it_once_for_each_address(tmp_path):
    tips, visits = TypingDelayTips(str(tmp_path)), ["192.0.2.1", "192.0.2.2", "192.0.2.1"]
    assert [tips.is_first_for(None, address) for address in visits] == [True, True, False]
