"""Coverage-guided fuzzing, outside CI: python -m tests.fuzz.run decoder|log -max_total_time=60"""

import re
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["arcade"]):
    from arcade import games
    from arcade.replay.log import GameLogError, parse
    from arcade.replay.recorder import verify
    from arcade.terminal.decoder import InputDecoder

    games.every()


def decoder(data):
    bytewise = InputDecoder()
    events = [event for byte in data for event in bytewise.feed(bytes([byte]))]
    at_once = InputDecoder().feed(data)
    if not re.search(rb"\x1b[^\[O]", data):  # there, the reads tell Esc from Alt
        assert events == at_once


def log(data):
    with suppress(GameLogError):
        parsed = parse(data)
        assert parse(parsed.encode()).encode() == parsed.encode()
        if parsed.clock < 600_000:  # longer ones are only slower
            verify(parsed)


atheris.GameSetup([sys.argv[0], *sys.argv[2:]], {"decoder": decoder, "log": log}[sys.argv[1]])
atheris.Fuzz()
