"""A small Tetris Bot Protocol engine, written from the spec. It shares no code with the arcade.

`engine.py FAULT N FILE` plays N moves and then has that fault. It writes its process ids, and each
message that it gets, to FILE.

Like real engines, it crashes unless it is told the randomizer. Two of its "faults" are also habits
of real engines, and must not lose a game: "unready" has no move the first N times that it is asked
after a start, and "behind" repeats its previous move N times after each move.
"""

import json
import os
import subprocess
import sys
import time

NORTH = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "J": [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}
ORIENTATIONS = ["north", "east", "south", "west"]
NOWHERE = {"type": "T", "orientation": "north", "x": 4, "y": 10**30}


def cells_of(location):
    cells = NORTH[location["type"]]
    for _ in range(ORIENTATIONS.index(location["orientation"])):
        cells = [(y, -x) for x, y in cells]
    return {(location["x"] + x, location["y"] + y) for x, y in cells}


def placed(blocks, location):
    blocks = blocks | cells_of(location)
    full = [y for y in range(40) if all((x, y) in blocks for x in range(10))]
    return {(x, y - sum(row < y for row in full)) for x, y in blocks if y not in full}


def drops(blocks, shape):
    def fits(location):
        cells = cells_of(location)
        return all(0 <= x < 10 and y >= 0 for x, y in cells) and not cells & blocks

    top = max([y for _, y in blocks], default=0) + 3
    for orientation in ORIENTATIONS:
        for x in range(10):
            location = {"type": shape, "orientation": orientation, "x": x, "y": top}
            if fits(location):
                while fits(lower := location | {"y": location["y"] - 1}):
                    location = lower
                yield location


def cost(blocks):
    heights = [0] * 10
    for x, y in blocks:
        heights[x] = max(heights[x], y + 1)
    steps = sum(abs(heights[x] - heights[x + 1]) for x in range(9))
    return 3 * sum(heights) + 6 * (sum(heights) - len(blocks)) + steps


def suggestion_of(*locations):
    return [{"location": location, "spin": "none"} for location in locations]


def say(kind, **fields):
    print(json.dumps({"type": kind, **fields}), flush=True)


def misbehave(fault):
    if fault == "die":
        sys.exit(3)
    elif fault == "crash":
        sys.stderr.buffer.write(b"a line of its log\n" * 200_000)  # far more than a pipe holds
        sys.stderr.buffer.write(b"\x1b[2Jpanic \xff\r\n\n\tin caf\xc3\xa9.rs")
        sys.exit(3)
    elif fault == "nonsense":
        print("\x1b[2Jhello", flush=True)
    elif fault == "malformed":
        say("suggestion", moves=[{"location": NOWHERE | {"type": []}}])
    elif fault == "no-list":
        say("suggestion", moves=7)
    while fault == "flood":
        say("chatter")
    while fault == "drip":
        say("chatter")
        time.sleep(0.02)
    while fault == "endless-line":
        print("x" * 10_000, end="")
    time.sleep(600)  # it reads nothing more, not even `quit`


def main(fault="", moves_before_it="0", path=os.devnull):
    moves_left, early_answers = int(moves_before_it), []
    habit, fault = (fault, "") if fault in ("unready", "behind") else ("", fault)
    if habit:
        print("starting up", file=sys.stderr, flush=True)
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    with open(path, "a", buffering=1) as record:
        print(json.dumps({"type": "pids", "pids": [os.getpid(), child.pid]}), file=record)
        if fault and moves_left < 0:
            misbehave(fault)
        say("info", name="Tiny\x1b", version="1", author="curses-arcade", features=[])
        for line in sys.stdin:
            record.write(line)
            message = json.loads(line)
            kind = message["type"]
            if kind == "rules":
                assert message["randomizer"] == "seven_bag"
                say("a type that nobody knows")
                say("error", reason="unsupported_rules") if fault == "refuse" else say("ready")
            elif kind == "start":
                rows = enumerate(message["board"])
                blocks = {(x, y) for y, row in rows for x, cell in enumerate(row) if cell}
                hold, queue = message["hold"], message["queue"]
                assert message["randomizer"]["type"] == "seven_bag"
                bag = set(message["randomizer"]["bag_state"])
                assert bag
                early_answers = [[]] * int(moves_before_it) if habit == "unready" else []
            elif kind == "new_piece":
                queue.append(message["piece"])
                bag.remove(message["piece"])
                bag = bag or set(NORTH)
            elif kind == "play":
                location = message["move"]["location"]
                blocks, first = placed(blocks, location), queue.pop(0)
                if location["type"] != first:
                    queue, hold = queue if hold else queue[1:], first
                if habit == "behind":
                    early_answers = [[message["move"]]] * int(moves_before_it)
            elif kind == "suggest" and early_answers:
                say("suggestion", moves=early_answers.pop())
            elif kind == "suggest" and fault in ("illegal", "empty") and not moves_left:
                say("suggestion", moves=suggestion_of(NOWHERE) if fault == "illegal" else [])
            elif kind == "suggest":
                if fault and not moves_left:
                    misbehave(fault)
                moves_left -= 1
                options = [*drops(blocks, queue[0]), *drops(blocks, hold or queue[1])]
                options.sort(key=lambda location: cost(placed(blocks, location)))
                floating = options[0] | {"y": options[0]["y"] + 1}  # to be passed over
                print(json.dumps({"type": "chose", "location": options[0]}), file=record)
                say("suggestion", moves=suggestion_of(floating, *options))
            elif kind == "quit":
                break
    child.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
