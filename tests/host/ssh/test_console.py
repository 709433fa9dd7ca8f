"""When a visitor's console lets its flow go on, on a channel of our own."""

import asyncio
import socket
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from arcade.core.events import Key, TerminalNotice
from arcade.draw.look import Appearance
from arcade.host.scheduler import CpuScheduler
from arcade.host.ssh import console as visit_console
from arcade.host.ssh.console import SshConsole
from arcade.terminal.capabilities import TerminalCapabilities
from arcade.ui.loop import UiLoop
from arcade.ui.screen import Screen
from tests.support.fake_terminal import Player
from tests.support.games import saved_log
from tests.support.real.terminals import TIMEOUT


@pytest.fixture
def link():
    """Our end, and the visitor's."""
    near, far = socket.socketpair()
    with near, far:
        near.setblocking(False)
        far.setblocking(False)
        yield near, far


def console_on(end, delay=0.0, scheduler=None):
    def write(data):
        with suppress(BlockingIOError):
            end.send(data)

    channel = SimpleNamespace(get_extra_info=lambda _: end, is_closing=lambda: False, write=write)
    budget = SimpleNamespace(
        spend=lambda kind, seconds: delay, scheduler=scheduler or CpuScheduler()
    )
    console = SshConsole(channel, budget)
    console.open((80, 24), Appearance(), TerminalCapabilities())
    return console


async def held_back(console):
    """Its next wait, which a key has not ended."""
    waiting = asyncio.create_task(console.wait(None))
    console.receive(b"x")
    for _ in range(20):
        await asyncio.sleep(0)
    assert not waiting.done()
    return waiting


def test_a_costly_visitor_waits_until_they_hang_up_and_loses_no_key(link):
    async def run():
        console = console_on(link[0], delay=3600)
        waiting = await held_back(console)
        console.hang_up()
        assert await asyncio.wait_for(waiting, TIMEOUT) == [Key("x"), TerminalNotice("hangup")]

    asyncio.run(run())


def test_nothing_more_is_drawn_while_the_socket_is_full(link):
    async def run():
        console = console_on(link[0])
        console.write("." * 2**23)
        waiting = await held_back(console)
        with suppress(BlockingIOError):
            while link[1].recv(2**20):
                pass
        assert await asyncio.wait_for(waiting, TIMEOUT) == [Key("x")]

    asyncio.run(run())


def test_a_flood_is_taken_in_small_batches_and_all_of_it(link):
    async def run():
        console, batches = console_on(link[0]), []
        console.receive(b"x" * 1000)
        while console.backlog:
            batches.append(len(await console.wait(None)))
        assert sum(batches) == 1000 and max(batches) < 50

    asyncio.run(run())


@pytest.mark.parametrize(("sent", "name"), [(b"\x03", "ctrl-c"), (b"q", "q"), (b"\x1b", "esc")])
def test_an_urgent_key_stops_a_job_and_other_keys_wait_for_it(link, sent, name):
    def endless(report):
        while True:
            report(0.5)

    def on_progress(done, events):
        if events:
            raise InterruptedError(done, events)

    async def run():
        console = console_on(link[0])
        console.receive(b"x" + sent)
        with pytest.raises(InterruptedError) as stop:
            await asyncio.wait_for(
                console.run(endless, on_progress, lambda key: key.name == name), TIMEOUT
            )
        assert stop.value.args == (0.5, [Key("x"), Key(name)])
        console.receive(b"y")
        await console.run(lambda report: report(1) or time.sleep(0.2), on_progress, lambda _: False)
        assert await console.wait(0) == [Key("y")]

    asyncio.run(run())


@pytest.mark.parametrize("played_ms", range(2000, 3000, 110))
def test_a_stall_costs_a_second_at_most_though_a_visitor_is_seldom_probed(played_ms):
    ada = Player("snake --mode wrap")
    ada.terminal.probe_gap_ms = SshConsole.probe_gap_ms
    ada.keys("up", gap=played_ms).freeze().wait(8000).thaw().sees("the connection stalled")
    assert played_ms - 1000 <= saved_log().clock <= played_ms


def test_a_routine_answer_to_a_probe_wakes_no_screen_and_any_other_does(link):
    async def run():
        console, must_wake = console_on(link[0]), [True, False]
        console.take_answer = must_wake.pop
        waiting = asyncio.create_task(console.wait(None))
        for has_ended in (False, True):
            await asyncio.sleep(0)
            console.probe(), console.receive(b"\x1b[0n")
            await asyncio.sleep(0), await asyncio.sleep(0)
            assert waiting.done() == has_ended and console.replies_due_by is None
        assert await waiting == []

    asyncio.run(run())


def test_the_answer_to_an_ending_is_not_routine():
    ada = Player("snake").keys("up").stop_answering().wait(100).keys("left")
    assert ada.terminal.probes and not ada.terminal.take_answer()
    ada.wait(200).app.loop._painted.controller.guard.game.advance(60_000)
    assert ada.terminal.take_answer()


@pytest.fixture
def cpu_clock(monkeypatch):
    """The processor time that frames take is whatever the test says."""
    clock = SimpleNamespace(seconds=0.0)
    monkeypatch.setattr(visit_console, "time", SimpleNamespace(thread_time=lambda: clock.seconds))
    return clock


async def most_frames_in_one_pass(frames, *visits):
    """Run the visits, which add to `frames`, and watch each pass of the event loop."""
    tasks, most = [asyncio.create_task(visit) for visit in visits], 0
    while not all(task.done() for task in tasks):
        before = len(frames)
        await asyncio.sleep(0)
        most = max(most, len(frames) - before)
    await asyncio.gather(*tasks)
    return most


def test_a_burst_of_keys_that_each_paint_a_screen_lets_others_in_between(link, cpu_clock):
    frames = []

    class LargeScreen(Screen):
        def paint(self, region):
            frames.append(self)
            cpu_clock.seconds += 0.002

        def press(self, key, now):
            return key.name

    async def visit():
        console = console_on(link[0])
        loop = UiLoop(console, console.display)
        console.receive(b"abcdefgh")
        assert [await loop.show(LargeScreen()) for _ in range(8)] == list("abcdefgh")

    assert asyncio.run(most_frames_in_one_pass(frames, visit())) == 1


def test_watchers_who_all_repaint_take_turns_and_a_key_goes_before_them(link, cpu_clock):
    frames, scheduler = [], CpuScheduler()

    async def visit(console, name, seconds):
        await console.wait(None)
        frames.append(name)
        cpu_clock.seconds += seconds
        await console.wait(0)

    async def run():
        *watchers, player = (console_on(link[0], scheduler=scheduler) for _ in range(6))
        for watcher in watchers:
            watcher.wake()
        player.receive(b"x")
        visits = [visit(watcher, "watcher", 0.002) for watcher in watchers]
        return await most_frames_in_one_pass(frames, *visits, visit(player, "player", 0))

    assert asyncio.run(run()) == 2 and frames[:2] == ["watcher", "player"]
