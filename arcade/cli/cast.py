"""A replay as an asciicast v2 recording, for asciinema and its web player."""

import json
from collections.abc import Iterator

from arcade.core.clock import earliest
from arcade.core.progress import Report
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games import title_of
from arcade.kit.matches.match import seating_of
from arcade.kit.setting import Values
from arcade.replay.log import GameLog
from arcade.replay.timeline import ReplayTimeline
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.capabilities import TerminalCapabilities
from arcade.ui.app import context_of

_FRAME_MS = 33
_CLOCK_MS = 1000
_AFTERMATH_MS = 1000


def cast_lines(
    log: GameLog, seat: int, look: Appearance, settings: Values, report: Report
) -> Iterator[str]:
    timeline, title = ReplayTimeline(log), title_of(log.setup)
    seats = seating_of(timeline.game).seats
    seat = seat if seat in range(len(seats)) else 0
    player = seats[seat].name if seats else log.setup.player
    width, height = map(max, timeline.mode.view.needs(timeline.game), (80, 24))
    header = {
        "version": 2,
        "width": width,
        "height": height,
        "title": f"{title}: {player}",
    }
    yield json.dumps(header) + "\n"
    frames: list[str] = []
    display = AnsiDisplay(frames.append, (width, height), look, TerminalCapabilities())
    canvas = display.canvas((width, height))
    context = context_of(log.setup, settings)._replace(seat=seat, is_watched=True, player=player)
    view = timeline.mode.view(timeline.game, Region(canvas), context)
    ms = 0
    while ms <= log.clock + _AFTERMATH_MS:
        report(ms / (log.clock + _AFTERMATH_MS))
        timeline.seek(ms)
        animation_frame = view.draw(ms)
        if display.show(canvas):
            yield json.dumps([ms / 1000, "o", frames.pop()]) + "\n"
        next_event = timeline.next_moment() if ms < log.clock else None
        next_frame = earliest([next_event, animation_frame, ms + _CLOCK_MS]) or 0
        ms = max(next_frame, ms + _FRAME_MS)
    yield json.dumps([ms / 1000, "o", f"\x1b[m\x1b[{height}H\x1b[?25h"]) + "\n"
