"""`arcade admin stop`: the matches that run may end first, and everybody is told."""

import asyncio
import math
import time

from arcade.core.clock import milliseconds
from arcade.rooms.lobby import Lobby

MOST_SECONDS = 120

_FOR_THE_RESULT_SECONDS = 5  # after the last match has ended
_POLL_SECONDS = 0.25
_ANNOUNCED_STEP_SECONDS = 30  # a steady countdown would wake every screen each second


def farewell_for(reason: str) -> str:
    because = f" ({reason})" if reason else ""
    return f"the operator is stopping the host{because}"


async def let_matches_end(lobby: Lobby, reason: str) -> None:
    lobby.close(milliseconds())
    end = time.monotonic() + (MOST_SECONDS if lobby.matches else 0)
    announced = ""
    while (left := end - time.monotonic()) > 0:
        if not lobby.matches and left > _FOR_THE_RESULT_SECONDS:
            end = time.monotonic() + _FOR_THE_RESULT_SECONDS
        seconds = math.ceil(left / _ANNOUNCED_STEP_SECONDS) * _ANNOUNCED_STEP_SECONDS
        when = f"after the matches, within {seconds} s" if lobby.matches else "now"
        words = f"The operator is stopping the host {when}{reason and ': '}{reason or '.'}"
        if words != announced or not lobby.announcement:  # the operator may be saying more
            announced = words
            lobby.announce(words)
        await asyncio.sleep(min(_POLL_SECONDS, left))
