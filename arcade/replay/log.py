"""The log format: a JSON header, `ms action` lines, and an end line. See scores/README.md."""

import io
import json
import re
from array import array
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from arcade import games
from arcade.core.errors import ArcadeError, UsageError
from arcade.core.progress import Report, unreported
from arcade.core.safe_text import player_name, printable
from arcade.kit.game import LONGEST_GAME_MS
from arcade.kit.matches.options import SERIES
from arcade.kit.mode import Mode
from arcade.kit.setup import MAX_FILE_NAME, MAX_SEED, SEATS, SHARES, TEAMS, GameSetup, Seat
from arcade.replay.dealing import daily_seed, day_as_a_number

FORMAT = 1
MAX_BYTES = 32 * 2**20
MAX_LINES = 1_000_000
MAX_HEADER = 64 * 2**10
MAX_LINE = 200
MAX_MS = LONGEST_GAME_MS
MAX_INPUTS = 800_000  # This leaves a journal enough lines for a day of clock-only entries.
_INPUTS_A_JOIN = 10_000  # A join blocks every other thread, so a long join would stall a host.

_LINES_A_REPORT = 4096


class GameLogError(ArcadeError):
    pass


class NewerGameLogError(GameLogError):
    """The log names a format, rules, mode or option that a later version may know."""


class LogPosition(NamedTuple):
    inputs: int
    clock: int


class GameLog:
    def __init__(self, setup: GameSetup) -> None:
        self.setup = setup
        self.times = array("i")
        self.actions: list[str] = []
        self.clock = 0
        self.final_score: int | None = None  # None until the game is over

    @property
    def position(self) -> LogPosition:
        return LogPosition(len(self.actions), self.clock)

    def add(self, action: str) -> None:
        self.times.append(self.clock)
        self.actions.append(action)

    def cut(self, position: LogPosition) -> None:
        del self.times[position.inputs :], self.actions[position.inputs :]
        self.clock, self.final_score = position.clock, None

    def header(self) -> str:
        fields = {"format": FORMAT, **self.setup._asdict()}
        fields["seats"] = [_fields_of(seat) for seat in self.setup.seats]
        # A log with no id is identified by its digest, which must not change. So fields that were
        # added later are left out unless they are used.
        for name in ("retry", "file", "seats", "race", "played_on", "wins"):
            if not fields[name]:
                del fields[name]
        return json.dumps(fields) + "\n"

    def lines_between(self, first: int, end: LogPosition) -> str:
        """The lines for the inputs from number `first` to `end`, then the end line or the clock."""
        text = ""
        for start in range(first, end.inputs, _INPUTS_A_JOIN):
            part = slice(start, min(start + _INPUTS_A_JOIN, end.inputs))
            inputs = zip(self.times[part], self.actions[part], strict=True)
            text += "".join([f"{ms} {action}\n" for ms, action in inputs])
        if self.final_score is not None:
            return f"{text}{end.clock} end {self.final_score}\n"
        return text if text and self.times[end.inputs - 1] == end.clock else f"{text}{end.clock}\n"

    def encode(self, end: LogPosition | None = None) -> bytes:
        return (self.header() + self.lines_between(0, end or self.position)).encode()


def _fields_of(seat: Seat) -> dict[str, object]:
    return {name: value for name, value in seat._asdict().items() if value or name != "team"}


def read_file(path: str) -> bytes:
    """Read at most one byte more than the limit, which is enough for `parse` to refuse the file."""
    with open(path, "rb") as file:
        if file.seekable():
            _check_size(file.seek(0, io.SEEK_END))
            file.seek(0)
        return file.read(MAX_BYTES + 1)


def parse(data: bytes, report: Report = unreported) -> GameLog:
    _check_size(len(data))
    line_count = max(data.count(b"\n"), data.count(b"\r"), 1)
    if line_count > MAX_LINES:
        raise GameLogError(f"a log has {MAX_LINES:,} lines at most")
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", errors="replace")
    lines = enumerate(iter(partial(text.readline, MAX_HEADER + 1), ""), 1)
    number, header = next((line for line in lines if line[1].strip()), (1, ""))
    try:
        log = GameLog(_parse_header(header))
    except ArcadeError as error:
        kind = NewerGameLogError if isinstance(error, NewerGameLogError) else GameLogError
        raise kind(f"line {number}: {error}") from None
    _check_duration(data)
    actions = games.mode_of(log.setup).actions(log.setup)
    _parse_body(_reported(lines, line_count, report), log, actions)
    return log


def _reported(
    lines: Iterator[tuple[int, str]], count: int, report: Report
) -> Iterator[tuple[int, str]]:
    for number, line in lines:
        if number % _LINES_A_REPORT == 0:
            report(number / count)
        yield number, line


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise GameLogError(f"a log has {MAX_BYTES // 2**20} MiB at most")


def _check_duration(data: bytes) -> None:
    """Refuse a game that is too long without parsing it all. The last line has the latest time."""
    last = re.search(rb"\n(\d+)[^\n]*\s*\Z", data[-MAX_LINE:])
    if last and int(last[1]) > MAX_MS:
        number = data.rstrip().count(b"\n") + 1
        raise GameLogError(f"line {number}: {_wrong_with(last[1].decode(), 0)}")


def _parse_body(lines: Iterator[tuple[int, str]], log: GameLog, valid: Sequence[str]) -> None:
    # Equal actions share one string, to save memory.
    actions = {action: action for action in valid}
    clock = 0
    for number, line in lines:
        time, _, action = line.strip().partition(" ")
        if len(line) > MAX_LINE:
            raise GameLogError(f"line {number}: a line has {MAX_LINE} characters at most")
        if not time:
            continue
        ms = int(time) if time.isdecimal() else -1
        if not clock <= ms <= MAX_MS or log.final_score is not None:
            raise GameLogError(f"line {number}: {_wrong_with(time, clock)}")
        clock = ms
        if action in actions:
            log.times.append(ms)
            log.actions.append(actions[action])
        elif action:
            end = re.fullmatch(r"end (\d{1,18})", action)
            if not end:
                raise GameLogError(f"line {number}: unknown action {action[:20]!r}")
            log.final_score = int(end[1])
    log.clock = clock


def _wrong_with(time: str, clock: int) -> str:
    if not time.isdecimal():
        return f"expected a time in milliseconds, not {time[:20]!r}"
    if int(time) > MAX_MS:
        return "a game lasts 24 hours at most"
    if int(time) < clock:
        return f"the time runs backwards, from {clock} to {time}"
    return "there is more after the end line"


def _parse_header(line: str) -> GameSetup:
    if len(line) > MAX_HEADER:
        raise GameLogError(f"a header has {MAX_HEADER:,} characters at most")
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise GameLogError("expected a replay's JSON header, in UTF-8")
    if fields["format"] != FORMAT:
        raise NewerGameLogError(f"format {fields['format']} needs a newer version of the arcade")
    fields["seats"] = _seats(fields["seats"]) if "seats" in fields else ()
    if isinstance(fields.get("wins"), list):
        fields["wins"] = tuple(fields["wins"])
    blank = GameSetup("", "")
    for name, example in blank._asdict().items():
        required = name in ("game", "mode", "rules", "seed")
        if (required or name in fields) and type(fields.get(name)) is not type(example):
            raise GameLogError(f"the header's {name!r} is missing or of the wrong type")
    setup = blank._replace(**{name: fields[name] for name in GameSetup._fields if name in fields})
    try:
        mode = games.mode_of(setup)
        options = mode.checked(setup.options)
    except UsageError as error:
        raise NewerGameLogError(str(error)) from None
    return _checked(setup._replace(options=options), mode)


def _seats(listed: object) -> tuple[Seat, ...]:
    if not isinstance(listed, list) or len(listed) not in SEATS:
        raise GameLogError(f"the header's 'seats' must be a list of {SEATS[0]} to {SEATS[-1]}")
    seats = []
    for fields in listed:
        match fields:
            case {"name": str(name), "level": int(level), "share": int(share)} if share in SHARES:
                seats.append(Seat(player_name(name), int(level), share, fields.get("team", 0)))
            case _:
                raise GameLogError("a seat needs a name, a level, and a valid share")
    if seats[0].level:
        raise GameLogError("the first seat must be a person's")
    if not all(type(seat.team) is int and 0 <= seat.team <= len(TEAMS) for seat in seats):
        raise GameLogError(f"a seat's team must be a number from 1 to {len(TEAMS)}")
    teams = {seat.team for seat in seats}
    if teams != {0} and (0 in teams or len(teams) < 2):
        raise GameLogError("with teams, every seat needs one, and there must be two or more")
    return tuple(seats)


def _check_wins(setup: GameSetup, mode: Mode) -> None:
    allowed = range(SERIES.of(setup.options))
    is_sound = all(type(wins) is int and wins in allowed for wins in setup.wins)
    if setup.wins and not (is_sound and len(setup.wins) == len(mode.controls(setup).seats)):
        raise GameLogError("the header's 'wins' must have each seat's, in a series that is not won")


def _checked(setup: GameSetup, mode: Mode) -> GameSetup:
    versus = games.find(setup.game).match_mode
    if setup.seats and not (mode is versus and setup.deal == "random"):
        raise GameLogError("only a match with a random deal has seats")
    if versus and {seat.level for seat in setup.seats} - {0, *versus.bot_levels}:
        raise GameLogError(f"a seat's level must be from 0 to {versus.bot_levels[-1]}")
    _check_wins(setup, mode)
    if not 1 <= setup.rules <= mode.rules:
        raise NewerGameLogError(f"rules {setup.rules} need a newer version of the arcade")
    if not 0 <= setup.seed <= MAX_SEED:
        raise GameLogError(f"the seed must be a number from 0 to {MAX_SEED}")
    if setup.deal not in ("random", "chosen", "daily"):
        raise GameLogError("the deal must be random, chosen or daily")
    if setup.race not in ("", "best", "challenge"):
        raise GameLogError("the race must be best or challenge")
    if (setup.race == "challenge" or setup.played_on) and setup.deal != "chosen":
        raise GameLogError("a deal that comes from a replay must be chosen")
    if not re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:]{8}Z)?", setup.date):
        raise GameLogError("the date must look like 2026-12-25T09:30:00Z")
    if setup.deal == "daily" and not _has_its_days_seed(setup):
        raise GameLogError("the seed is not that day's")
    if not re.fullmatch(r"[0-9a-f]{0,64}", setup.id):
        raise GameLogError("the id must be hexadecimal")
    file = printable(setup.file)[:MAX_FILE_NAME]
    return setup._replace(player=player_name(setup.player), file=file)


def _has_its_days_seed(setup: GameSetup) -> bool:
    """Whether a daily game could have been dealt on its date, in some time zone."""
    is_a_days_deal = setup.seed == daily_seed(setup, setup.day)
    if setup.day == setup.date[:10]:  # Earlier releases used the UTC date alone as the seed.
        return is_a_days_deal or setup.seed == day_as_a_number(setup.day)
    try:
        days_late = (date.fromisoformat(setup.date[:10]) - date.fromisoformat(setup.day)).days
    except ValueError:
        return False
    # "Another round?" repeats the same daily game, even if the player answers days later.
    return is_a_days_deal and days_late >= -1 and (days_late <= 1 or setup.retry)
