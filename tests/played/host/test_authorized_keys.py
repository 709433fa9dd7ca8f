"""Every option of an authorized key is honoured, or its line is skipped and logged."""

import time

import asyncssh
import pytest

from arcade.core.errors import ArcadeError
from arcade.host.accounts.authorized_keys import AuthorizedKeys, KeyPermissions
from arcade.host.ssh import remote
from tests.support.real.host import attempt
from tests.support.real.ssh import new_key

KEY, OTHER = (asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for _ in range(2))
FREE = KeyPermissions()
ITS, OTHERS = KEY.get_fingerprint(), OTHER.get_fingerprint()


def line_of(key):
    return key.export_public_key().decode().strip()


@pytest.fixture
def read(tmp_path):
    """Each argument is the options of one line for KEY. Return the keys and the log."""

    def run(*options):
        lines = ["# ours", line_of(OTHER), *(f"{text} {line_of(KEY)} Zoë's" for text in options)]
        (tmp_path / "keys").write_text("\r\n".join(lines), encoding="utf-8")
        log = []
        return AuthorizedKeys(str(tmp_path / "keys"), log.append, remote.parse), log

    return run


@pytest.mark.parametrize(
    ("options", "permit"),
    [
        ("", FREE),
        ('no-port-forwarding,No-X11-Forwarding,no-user-rc,permitopen="a:1",tunnel="0"', FREE),
        ("no-pty", KeyPermissions(terminal=False)),
        ("RESTRICT", KeyPermissions(terminal=False)),
        ("restrict,pty", FREE),
        ("pty,restrict", KeyPermissions(terminal=False)),
        ('restrict,pty,command="snake --mode wrap"', KeyPermissions(command="snake --mode wrap")),
        ('expiry-time="20200101"', None),
        ('Expiry-Time="29990101"', FREE),
        ('expiry-time="202001011200Z",expiry-time="29990101"', None),
        ('from="127.0.0.1"', FREE),
        ('from="127.0.0.2"', None),
        ('from="::1,127.0.0.0/8"', FREE),
        ('from="127.0.*,!127.0.0.?"', None),
        ('from="!127.0.0.2"', None),
    ],
)
def test_an_option_is_honoured(read, options, permit):
    keys, log = read(options)
    assert (keys.permit(ITS, "127.0.0.1"), log) == (permit, [])


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ('command="/usr/bin/backup --all"', "command"),
        ('command="echo \\"a, b\\""', "command"),
        ('command=""', "command"),
        ('command="snake",command="tetris"', "command"),
        ("command", "command"),
        ('command="snake', "well-formed"),
        ('environment="A=1"', "environment"),
        ('expiry-time="20269999"', "expiry-time"),
        ('expiry-time="2999"', "expiry-time"),
        ('from="*,!evil.example"', "evil.example"),
        ('from="*,!127.0.0.1/8"', "127.0.0.1/8"),
        ('from="127.0.0.2",from="*"', "from"),
        ("cert-authority", "cert-authority"),
        ('principals="ada"', "principals"),
        ("verify-required", "verify-required"),
        ("no-touch-required", "no-touch-required"),
        ("no-such-thing", "no-such-thing"),
        ("ssh-ed25519 AAAAbroken", "key"),
    ],
)
def test_any_other_line_is_skipped_and_logged(read, options, why):
    keys, (logged,) = read(options)
    assert why in logged.partition("line 3 is skipped: ")[2]
    assert (keys.permit(ITS, "127.0.0.1"), keys.permit(OTHERS, "127.0.0.1")) == (None, FREE)


def test_the_first_line_that_fits_counts(read):
    keys, _ = read('from="127.0.0.2"', 'command="snake"', "")
    assert keys.permit(ITS, "127.0.0.2") == FREE
    assert keys.permit(ITS, "127.0.0.1") == KeyPermissions(command="snake")


@pytest.mark.parametrize(("zone", "hours_early"), [("Z", 0), ("", 9)])
def test_a_key_expires_while_the_host_runs(read, monkeypatch, zone, hours_early):
    with monkeypatch.context() as in_japan:
        in_japan.setenv("TZ", "JST-9")
        time.tzset()
        keys, _ = read(f'expiry-time="20330518033320{zone}"')
    time.tzset()
    expiry = 2_000_000_000 - 3600 * hours_early
    for now, permit in ((expiry - 1, FREE), (expiry + 1, None)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        assert keys.permit(ITS, "127.0.0.1") == permit


def test_a_file_that_admits_nobody_is_an_error(tmp_path):
    (tmp_path / "keys").write_text(f"cert-authority {line_of(KEY)}\n")
    with pytest.raises(ArcadeError, match="no key"):
        AuthorizedKeys(str(tmp_path / "keys"), print, remote.parse)


def test_the_options_reach_the_visit(serve, tmux, tmp_path):
    options = ['expiry-time="20200101"', 'command="id"', "restrict", 'command="snake --mode wrap"']
    keys = [new_key(tmp_path / f"key{number}") for number in range(len(options))]
    publics = [key.with_suffix(".pub").read_text() for key in keys]
    (tmp_path / "keys").write_text("".join(map("{} {}".format, options, publics)))
    expired, skipped, restricted, forced = keys
    server = serve("--authorized-keys", tmp_path / "keys")
    server.expect("line 2 is skipped")
    for key in (expired, skipped):
        assert "Permission denied" in attempt(server, key).stderr
    assert "allows your key none" in attempt(server, restricted, "-tt").stderr
    server.visit(tmux, "ada", forced, "tetris").expect("Snake wrap")
