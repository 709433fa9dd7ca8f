"""A replay as an asciicast v2 recording, for asciinema and its web player."""

import json
from collections.abc import Iterator

from arcade.cabinet import AnyCabinet, Scene
from arcade.canvas import Canvas
from arcade.look import THEMES, Look, Style
from arcade.progress import Report
from arcade.replay.log import Log
from arcade.replay.timeline import Timeline
from arcade.store.records import Table

_FRAME_MS = 33
_AFTERMATH_MS = 1000


def cast_lines(cabinet: AnyCabinet, log: Log, look: Look, report: Report) -> Iterator[str]:
    timeline, title = Timeline(cabinet, log), Table.of(cabinet, log.setup).title
    width, height = map(max, cabinet.needs(timeline.game), (80, 24))
    header = {
        "version": 2,
        "width": width,
        "height": height,
        "title": f"{title}: {log.setup.player}",
    }
    yield json.dumps(header) + "\n"
    canvas = Canvas(width, height, look)
    view = cabinet.view(timeline.game, canvas, Scene(title, "-"))
    ms = 0
    while ms <= log.clock + _AFTERMATH_MS:
        report(ms / (log.clock + _AFTERMATH_MS))
        timeline.seek(ms)
        frame = view.draw(ms)
        if output := _escapes(canvas):
            yield json.dumps([ms / 1000, "o", output]) + "\n"
        upcoming = timeline.next_moment() if ms < log.clock else ms + 1000
        ms = max(min(upcoming, frame or upcoming, ms + 1000), ms + _FRAME_MS)
    yield json.dumps([ms / 1000, "o", f"\x1b[m\x1b[{height}H\x1b[?25h"]) + "\n"


def _escapes(canvas: Canvas) -> str:
    cleared, strokes = canvas.take_changes()
    parts = ["\x1b[?25l\x1b[m\x1b[2J"] * cleared
    for x, y, text, style in strokes:
        parts.append(f"\x1b[{y + 1};{x + 1}H{_attributes(style, canvas.look)}{text}")
    return "".join(parts)


def _attributes(style: Style, look: Look) -> str:
    theme = THEMES[look.theme]
    codes = ["0", *["1"] * style.bold, *["7"] * style.reverse]
    codes += [f"{n};5;{theme[c][0]}" for n, c in ((38, style.ink), (48, style.paper)) if c in theme]
    return f"\x1b[{';'.join(codes)}m"
