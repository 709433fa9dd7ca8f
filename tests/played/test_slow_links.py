"""Real OpenSSH over a slow link, to a host and to the player's own sshd."""

import asyncio
import shlex
import time

import pytest

from tests.support.games import ROOT
from tests.support.real.host import connect, start
from tests.support.real.playing import journal
from tests.support.real.ssh import Link, Sshd, ssh
from tests.support.real.terminals import ARCADE, Pty

PROBE, STEP_MS = b"\x1b[5n", 160
SNAKE = "snake --mode wrap --seed 1"


@pytest.fixture(params=["a host", "sshd"])
def client(request, own, serve, key, tmp_path, folder, config):
    if request.param == "a host":
        return [*ssh(own(Link(serve().port, 0.06)).port, "ada", key, "-qt"), SNAKE]
    sshd = own(Sshd(tmp_path / "sshd"))
    arcade = f"cd {ROOT} && ARCADE_CONFIG={config} {shlex.join(ARCADE)} --scores {folder}"
    return [*sshd.client("-qt", port=own(Link(sshd.port, 0.06)).port), f"{arcade} {SNAKE}"]


def test_a_key_that_comes_before_a_steps_answer_goes_in_before_that_step(own, client, folder):
    terminal = own(Pty(client)).expect(PROBE)
    time.sleep(0.3)
    terminal.begin(b"d")
    for key in (b"s", b"d") * 3:
        time.sleep(0.6)
        terminal.answering = False
        time.sleep(0.03)  # for an answer that is being written
        terminal.expect(PROBE, len(terminal.output)).send(key)
        terminal.answering = True
    terminal.send(b"q")
    assert terminal.wait() == 0
    # A busy machine can make some of them too late to be put back.
    assert sum(ms % STEP_MS == STEP_MS - 1 for ms in journal(folder).times) >= 3


def test_a_client_that_delays_keys_is_told_once_how_to_stop_that(serve, key):
    server = serve()

    async def last_words(version):
        async with connect(server, "ada", key, client_version=version) as connection:
            game = await start(connection)
            game.stdin.write(b"q")
            return b"ObscureKeystrokeTiming=no" in (await game.wait()).stderr

    versions = "OpenSSH_9.2p1", "OpenSSH_9.6p1", "OpenSSH_9.6p1"
    assert [asyncio.run(last_words(version)) for version in versions] == [False, True, False]
