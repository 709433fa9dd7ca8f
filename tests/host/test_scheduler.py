"""Sharing the processor out, by given figures on a clock that the test moves."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from arcade.host import jobs, scheduler
from arcade.host.jobs import BackgroundJob, in_a_thread
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.tasks import LobbyTasks
from arcade.host.scheduler import CpuBudget, CpuScheduler
from arcade.scores.players.snapshot import PlayersSnapshot
from tests.support.real.terminals import TIMEOUT


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, process_time=lambda: 0.0)
    clock.monotonic = lambda: clock.now
    monkeypatch.setattr(scheduler, "time", clock)
    return clock


def after_samples(share, lag=0.0, samples=40, host=None):
    host = host or CpuScheduler()
    for _ in range(samples):
        host.record_sample(scheduler._SAMPLE_SECONDS + lag, share)
    return host


def test_a_host_refuses_newcomers_while_its_own_work_fills_it_and_not_for_one_bad_moment():
    assert after_samples(0.95).is_too_busy_for_more_than(1)
    assert not after_samples(0.95).is_too_busy_for_more_than(0)
    assert not after_samples(0.1, host=after_samples(0.95)).is_too_busy_for_more_than(500)
    assert not after_samples(1.0, lag=1.0, samples=1).is_too_busy_for_more_than(500)


def test_other_programs_load_refuses_nobody_until_there_are_a_hundred_visitors():
    kept_waiting = after_samples(0.1, lag=2.0)
    assert not any(map(kept_waiting.is_too_busy_for_more_than, range(100)))
    assert kept_waiting.is_too_busy_for_more_than(100)


def test_a_host_is_busy_long_before_it_refuses_anybody():
    assert not after_samples(0.02).is_busy
    assert after_samples(0.5).is_busy and not after_samples(0.5).is_too_busy_for_more_than(500)


def share_taken(clock, host, visitors, seconds_a_frame):
    """By visitors who each draw again as soon as they may."""
    ready_at = {CpuBudget(host): clock.now for _ in range(visitors)}
    began, frames = clock.now, 2000
    for _ in range(frames):
        budget = min(ready_at, key=ready_at.get)
        clock.now = max(clock.now, ready_at[budget]) + seconds_a_frame
        ready_at[budget] = clock.now + budget.spend("frames", seconds_a_frame)
    return frames * seconds_a_frame / (clock.now - began)


@pytest.mark.parametrize("visitors", [1, 6])
def test_costly_visitors_get_part_of_what_is_spare(clock, visitors):
    on_a_quiet_host = share_taken(clock, after_samples(0.0), visitors, 0.03)
    on_a_full_host = share_taken(clock, after_samples(0.95), visitors, 0.03)
    assert 0.1 < on_a_quiet_host < 0.7 and 0 < on_a_full_host < 0.15


def test_an_ordinary_player_never_waits_behind_a_costly_one(clock):
    host = after_samples(0.95)
    player = CpuBudget(host)
    assert CpuBudget(host).spend("frames", 100.0) > 100
    for _ in range(400):
        clock.now += 0.2
        assert player.spend("frames", 0.0002) == 0


def test_a_long_job_does_not_stand_in_the_queue_for_frames(clock):
    host = CpuScheduler()
    assert host.throttle("jobs", 1000.0) > 100 and host.throttle("frames", 0.01) < 1


@pytest.mark.parametrize("kind", ["jobs", "printing"])
def test_work_that_is_waited_for_gets_all_the_spare_time_only_while_nothing_else_needs_it(
    clock, kind
):
    def seconds_for_a_second_of_work(host):
        clock.now += 1
        wait = host.throttle(kind, 1.0)
        clock.now += wait
        return 1 + wait

    quiet = after_samples(0.0)
    assert seconds_for_a_second_of_work(quiet) == pytest.approx(1 / 0.8)
    quiet.throttle("bots", 10.0)
    assert seconds_for_a_second_of_work(quiet) == pytest.approx(3 / 0.8)
    clock.now += 60
    assert seconds_for_a_second_of_work(quiet) == pytest.approx(1 / 0.8)
    assert seconds_for_a_second_of_work(after_samples(0.5)) == pytest.approx(3 / 0.3)


def test_two_printouts_at_once_get_only_their_usual_part(clock):
    host = after_samples(0.0)
    other = threading.Thread(target=host.throttle, args=("printing", 0.0))
    other.start(), other.join()
    assert 1 + host.throttle("printing", 1.0) == pytest.approx(3 / 0.8 + 1)


def test_a_job_pays_for_each_slice_and_a_stop_ends_its_wait(monkeypatch):
    used, paid, steps, waiting = [0.0], [], [], threading.Event()
    monkeypatch.setattr(jobs, "time", SimpleNamespace(thread_time=lambda: used[0]))

    def spend(kind, seconds):
        paid.append((kind, seconds))
        if len(paid) < 3:
            return 0.0
        waiting.set()
        return 3600.0

    def work(report):
        for step in range(10):
            steps.append(step)
            used[0] += 1.0
            report(step / 10)

    async def run():
        job = BackgroundJob(work, SimpleNamespace(spend=spend))
        assert waiting.wait(TIMEOUT)
        await asyncio.wait([asyncio.create_task(job.stop())], timeout=TIMEOUT)
        assert job.result.done() and job.progress == 0.2

    asyncio.run(run())
    assert steps == [0, 1, 2] and paid == [("jobs", 1.0)] * 3


def test_no_number_of_waiting_jobs_holds_up_another():
    async def run():
        everybody = threading.Barrier(100, timeout=TIMEOUT)
        return await asyncio.gather(*[in_a_thread(everybody.wait) for _ in range(100)])

    assert sorted(asyncio.run(run())) == list(range(100))


@pytest.mark.parametrize(("share", "woken"), [(0.02, 8), (0.5, 2)])
def test_a_busy_host_wakes_fewer_start_screens_at_a_time(tmp_path, share, woken):
    async def one_turn():
        tasks = LobbyTasks(str(tmp_path), after_samples(share), print, PlayersSnapshot)
        lobby, woken = tasks.lobby, asyncio.Queue()
        for number in range(20):
            lobby.subscribers[
                OnlinePlayer(str(number), None, lambda: woken.put_nowait(None), "")
            ] = None
        lobby.changed()
        await asyncio.wait_for(woken.get(), TIMEOUT)
        return 1 + woken.qsize()

    assert asyncio.run(one_turn()) == woken
