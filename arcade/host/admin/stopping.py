"""`arcade admin stop`: the host waits for its matches and their results, and tells everybody.

There is no time limit, because the rules of both games bring every match to an end.
"""

import asyncio
import time
from collections.abc import Callable

from arcade.host.log import log
from arcade.host.rooms.lobby import Lobby
from arcade.host.rooms.match_runner import MatchRunner

_FOR_THE_RESULT_SECONDS = 5  # after the last match has ended
_POLL_SECONDS = 0.25


def farewell_for(reason: str) -> str:
    because = f" ({reason})" if reason else ""
    return f"the operator is stopping the host{because}"


async def let_matches_end(lobby: Lobby, runner: MatchRunner, reason: Callable[[], str]) -> None:
    """Return once stopping would lose no match. A second `admin stop` can change the reason."""
    end, announced, reported = 0.0, "", set[str]()
    while runner.has_a_match_to_lose or time.monotonic() < end:
        if runner.has_a_match_to_lose:
            end = time.monotonic() + _FOR_THE_RESULT_SECONDS
        for match in set(runner.only_in_memory) - reported:
            reported.add(match)
            log(f"the host will not stop until it can store {match}; SIGTERM would lose that match")
        when = "now"
        if lobby.matches:
            when = "when the running matches end"
        elif runner.only_in_memory:
            when = "when the last results are saved"
        words = f"The operator is stopping the host {when}{reason() and ': '}{reason() or '.'}"
        # `admin say` may have replaced the announcement, so repeat it once that message has gone.
        if words != announced or not lobby.announcement:
            announced = words
            lobby.announce(words)
        await asyncio.sleep(_POLL_SECONDS)
