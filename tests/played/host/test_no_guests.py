"""`arcade serve --no-guests`, and what `arcade admin ban` says about the ways back in."""

import pytest

from tests.support.real.host import attempt, name_given


def test_a_client_with_no_key_is_told_how_to_make_one_whatever_it_asks_for(serve, key):
    server = serve("--no-guests")
    for command in ("", "tetris", "watch ada", "scores", "who", "help", "link"):
        refused = attempt(server, None, "-qtt" if command == "tetris" else "-q", command=command)
        assert (refused.returncode, refused.stdout) == (1, "")
        assert "run `ssh-keygen -t ed25519`" in refused.stderr
    assert "guest" not in server.expect("is refused: this host needs an SSH key", times=7).log
    assert name_given(server, "ada", key) == "ada"
    assert "ada" in attempt(server, key, command="who").stdout


@pytest.mark.parametrize(
    ("flag", "ways"),
    [
        ("--idle-seconds=900", ["as a guest", "with a new key"]),
        ("--no-guests", ["with a new key"]),
        ("--authorized-keys={key}.pub", []),
    ],
)
def test_a_ban_names_the_ways_back_in_that_this_host_leaves_open(serve, key, cli, flag, ways):
    name_given(serve(flag.format(key=key)), "rude", key)
    status, output, _ = cli("admin", "ban", "rude")
    assert status == 0
    assert [way for way in ("as a guest", "with a new key") if way in output] == ways
