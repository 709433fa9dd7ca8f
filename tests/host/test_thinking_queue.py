import asyncio

from arcade.host.rooms.tasks import HostThinkingQueue
from arcade.kit.thinking import Thinker


def test_a_host_charges_each_slice_and_finishes_one_search_before_the_next():
    order, charges = [], []

    class Scheduler:
        def throttle(self, kind, cpu_seconds):
            charges.append(kind)
            return 0.002

    async def think():
        queue, thinkers = HostThinkingQueue(Scheduler()), [Thinker(), Thinker()]
        for name, thinker in zip("ab", thinkers, strict=True):
            thinker.queue = queue
            thinker.begin_thinking(map(order.append, name * 20), needed_ms=0)
        assert not (order or queue.use_idle_time() or thinkers[0].finish_thinking())
        while not thinkers[1].finish_thinking():
            await asyncio.sleep(0.001)

    asyncio.run(think())
    assert "".join(order) == "a" * 20 + "b" * 20 and charges == ["bots"] * 8
