"""Maze levels: plain pictures, ours and the player's alike."""

import os
from functools import lru_cache

from arcade.games.snake.rules.arena import MAX_SIDE, SnakeArena
from arcade.games.snake.rules.solo import STEP_MS
from arcade.kit import ArcadeError, Cell, Option, Stage, UsageError, digest_of

NAMES = ("garden", "pillars", "cross", "rooms", "lanes", "comb", "spiral", "labyrinth")
# The bot's median steps to clear each level, on seeds 0 to 99. They stay fixed, so that a better
# bot takes nobody's stars away.
PAR_STEPS = dict(zip(NAMES, (198, 199, 211, 210, 229, 286, 736, 297), strict=True))
QUOTA = 10  # the fruit that clears a level
MAX_CHARACTERS = 256 * 1024

_STARTS = {"<": "left", ">": "right", "^": "up", "v": "down", "V": "down"}
_LEGEND = "use # for an obstacle, . or a space for floor, and one of < > ^ v for the start"


class MazeError(ArcadeError):
    def __init__(self, line: int, column: int, problem: str) -> None:
        super().__init__(f"line {line}, column {column}: {problem}")


def tidy(text: str) -> str:
    """Check a picture, and return it in the one form that logs keep: a full rectangle."""
    numbered = [(n, line.rstrip(" ")) for n, line in enumerate(text.split("\n"), 1)]
    drawn = [n for n, line in numbered if line.strip()] or [1]
    rows = numbered[drawn[0] - 1 : drawn[-1]]
    start = None
    for y, (line, row) in enumerate(rows):
        if y == MAX_SIDE:
            raise MazeError(line, 1, f"a level is {MAX_SIDE} rows tall at most")
        for column, char in enumerate(row, 1):
            if column > MAX_SIDE:
                raise MazeError(line, column, f"a level is {MAX_SIDE} columns wide at most")
            if char == "\t":
                raise MazeError(line, column, "a tab has no fixed width; use spaces or dots")
            if char in "\0\ufffd":
                raise MazeError(line, column, "this is not plain text; save the file as UTF-8")
            if char in _STARTS and start:
                raise MazeError(line, column, f"a second start; the first is on line {start[0]}")
            if char in _STARTS:
                start = line, column
            elif char not in "#. ":
                raise MazeError(line, column, f"unknown character {char!a}; {_LEGEND}")
    if not start:
        raise MazeError(drawn[0], 1, "the picture has no start; mark it with one of < > ^ v")
    width = max(len(row) for _, row in rows)
    picture = "\n".join(row.ljust(width) for _, row in rows).replace(" ", ".").replace("V", "v")
    arena = arena_of(picture)
    if not set(arena.cells()) - arena.barren - set(arena.first_body()):
        raise MazeError(*start, "the snake has nowhere to go from this start")
    return picture


@lru_cache(maxsize=16)
def arena_of(picture: str) -> SnakeArena:
    rows = picture.split("\n")
    chars = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    head = next(cell for cell, char in chars.items() if char in _STARTS)
    obstacles = frozenset(cell for cell, char in chars.items() if char == "#")
    arena = SnakeArena(
        len(rows[0]), len(rows), head, _STARTS[chars[head]], obstacles=obstacles, name="custom"
    )
    return arena._replace(barren=frozenset(arena.cells()) - _feeding_ground(arena))


def _feeding_ground(arena: SnakeArena) -> set[Cell]:
    """The cells that the snake can get to and, if there are any such, out of again."""
    behind = arena.first_body()[-2:-1]
    first_steps = [cell for cell in arena.neighbours(arena.head) if cell not in behind]
    exits: dict[Cell, set[Cell]] = {arena.head: set(first_steps)}
    queue = first_steps
    while queue:
        cell = queue.pop()
        if cell not in exits:
            exits[cell] = set(arena.neighbours(cell))
            queue += exits[cell]
    reachable = set(exits)
    exits[arena.head].update(cell for cell in behind if cell in reachable)
    queue = list(exits)
    while queue:  # peel dead ends off, a cell at a time
        cell = queue.pop()
        if cell in exits and len(exits[cell]) < 2:
            for beside in exits.pop(cell):
                exits[beside].discard(cell)
                queue.append(beside)
    return set(exits) or reachable


def _read(path: str) -> str:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read(MAX_CHARACTERS + 1)
    picture = tidy(text[:MAX_CHARACTERS])
    if len(text) > MAX_CHARACTERS:
        raise MazeError(text.count("\n") + 1, 1, "the file is too long to be a level")
    return picture


@lru_cache
def built_in(name: str) -> SnakeArena:
    picture = _read(os.path.join(os.path.dirname(__file__), "mazes", f"{name}.txt"))
    return arena_of(picture)._replace(name=name)


def stage_of(name: str, speed: int) -> Stage:
    return Stage(name, PAR_STEPS[name] * STEP_MS[speed - 1])


def arenas_from(level: str) -> list[SnakeArena]:
    """One of our levels and those after it, or the player's own picture alone."""
    if level in NAMES:
        return [built_in(name) for name in NAMES[NAMES.index(level) :]]
    return [arena_of(level)]


class MazeOption(Option[str]):
    """The first maze: one of NAMES, or a whole picture, so that a replay needs no file."""

    metavar = "NAME|FILE"

    def __init__(self) -> None:
        help = f"the maze to start in ({', '.join(NAMES)}), or a file with a maze of your own"
        effect = "The maze to start in. Draw your own with --level FILE."
        super().__init__("level", help, NAMES[0], NAMES, caption="First maze", effect=effect)

    def read(self, text: str, may_open_a_file: bool) -> str:
        if text.lower() in NAMES:
            return text.lower()
        choices = ", ".join(NAMES)
        if not may_open_a_file:
            advice = f"choose from {choices}, or, for the bots' strength, add --mode versus"
            raise UsageError(f"no maze {text[:40]!r}, and a file is not allowed here; {advice}")
        try:
            return _read(text)
        except FileNotFoundError:
            raise UsageError(f"no level or file {text!r}; choose from {choices}") from None
        except MazeError as error:
            raise ArcadeError(f"{text}: {error}") from None

    def check(self, value: object) -> None:
        if value not in NAMES and not (isinstance(value, str) and tidy(value) == value):
            raise UsageError("level must be a level's name or its whole picture")

    def is_from_a_file(self, value: int | str) -> bool:
        return value not in NAMES

    def label(self, value: int | str) -> str:
        if value in NAMES:
            return super().label(value)
        return f"level {digest_of(str(value))[:8]}"

    def phrase(self, value: str) -> str:
        return f"start in {value}" if value in NAMES else f"your own maze {digest_of(value)[:8]}"
