import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.replay import log as logs
from arcade.replay.log import GameLogError, parse
from arcade.replay.recorder import verify
from tests.support.games import finished, recorder_of

GOOD = finished().log.encode()
HEADER = {"format": 1, "game": "tetris", "mode": "marathon", "rules": 1, "seed": 7, "options": {}}


def log_of(*lines, **header):
    return "\n".join([json.dumps(HEADER | header), *lines]).encode()


def checked(data):
    log = parse(data)
    return verify(log)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\n\n" + data.replace(b"\n", b" \t\n\n"),
        lambda data: data.rstrip(),
    ],
)
def test_a_log_that_went_through_notepad_or_mail_is_the_same_log(mangle):
    assert parse(mangle(GOOD)).encode() == GOOD


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "line 1: expected a replay's JSON header"),
        (b"[" * 60_000, "line 1: expected a replay's JSON header"),
        (GOOD.decode().encode("utf-16"), "line 1: .* UTF-8"),
        (log_of(format=2), "line 1: format 2 needs a newer version"),
        (log_of(rules=2), "line 1: rules 2 need a newer version"),
        (log_of(game="pong"), "line 1: there is no game 'pong'"),
        (log_of(game="bounce", mode="toy"), "line 1: bounce has no replays"),
        (log_of(seed=True), "line 1: the header's 'seed'"),
        (log_of(seed=-1), "line 1: the seed"),
        (log_of(options={"level": 99}), "line 1: level must be a number from 1 to 15"),
        (log_of(game="snake", mode="wrap", options={"size": "999x999"}), "line 1: size must"),
        (log_of(player="\x1b[2J"), "line 1: a name cannot hold control"),
        (log_of(player="x" * 33), "line 1: a name has 1 to 32"),
        (log_of(deal="daily", date="2026-01-02T03:04:05Z"), "line 1: the seed is not that day's"),
        (log_of("0 left", "", "5 jump"), "line 4: unknown action 'jump'"),
        (log_of("0 rival drop"), "line 2: unknown action"),
        (log_of("9 left", "5 left"), "line 3: the time runs backwards"),
        (log_of("-1 left"), "line 2: expected a time"),
        (log_of("0 left", "31536000000 end 0"), "line 3: a game lasts 24 hours at most"),
        (log_of("86400001 left", "0 left"), "line 2: a game lasts 24 hours at most"),
        (log_of("0 end 0", "1 left"), "line 3: there is more after the end line"),
        (log_of("0" * 300), "line 2: a line has 200 characters at most"),
        (log_of("0" * 70_000), "^line 2: a line has 200"),
        (log_of(more="x" * 70_000), "^line 1: a header has 65,536"),
        (log_of("\n" * 1_000_001), "1,000,000 lines at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_log_names_its_line(data, message):
    with pytest.raises(GameLogError, match=message):
        parse(data)


def test_a_huge_file_is_refused_unread(tmp_path):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(logs.MAX_BYTES + 1)
    with pytest.raises(GameLogError, match="32 MiB"):
        logs.read_file(str(tmp_path / "huge"))


def test_verifying_says_what_differs():
    body, end = GOOD.rstrip().rsplit(b"\n", 1)
    ms, _, score = end.decode().split()
    for claim, message in [
        (f"{ms} end 99999", f"claims a score of 99999 .* give {score} at {ms} ms"),
        (f"{int(ms) + 1} end {score}", f"give {score} at {ms} ms"),
        (f"{int(ms) - 1} end {score}", "not over then"),
        ("", "no end line"),
    ]:
        with pytest.raises(GameLogError, match=message):
            checked(body + b"\n" + claim.encode())


def test_a_game_that_reaches_the_logs_limit_ends_there_and_verifies(monkeypatch):
    monkeypatch.setattr("arcade.replay.recorder.MAX_MS", 60_000)
    recorder = recorder_of("snake", "wrap")
    recorder.advance(70_000)
    assert (recorder.over, recorder.log.clock) == (True, 60_000)
    assert checked(recorder.log.encode()) == recorder.status()


JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["level", "size"]), inner),
    max_leaves=3,
)


def reads_back_or_is_refused(data):
    try:
        log = parse(data)
    except GameLogError:
        return
    assert vars(parse(log.encode())) == vars(log)
    with suppress(GameLogError):  # any other error is a fault
        checked(data)


def test_a_log_reads_back_as_it_was_written():
    log = finished("tetris", "versus", deal="daily", seed=20260102, retry=True).log
    assert vars(parse(log.encode())) == vars(log)


def test_a_log_with_no_id_keeps_its_identity():
    log = parse(log_of("0 down", "2500 end 0", game="snake", mode="classic"))
    assert log.encode().splitlines()[0].endswith(b'"player": "unknown", "date": "", "id": ""}')


@given(st.integers(0, len(GOOD)), st.integers(0, 5), st.binary(max_size=5))
def test_any_damage_is_read_or_refused(at, cut, junk):
    reads_back_or_is_refused(GOOD[:at] + junk + GOOD[at + cut :])


@given(st.sampled_from([*HEADER, "player", "date", "deal", "id"]), JSON)
def test_any_header_is_read_or_refused(name, value):
    reads_back_or_is_refused(log_of("0 end 0", **{"game": "snake", "mode": "maze", name: value}))


def match_log(body="", **fields):
    header = {"format": 1, "game": "tetris", "mode": "versus", "rules": 1, "seed": 1}
    return f"{json.dumps(header | {'deal': 'random'} | fields)}\n{body}".encode()


ADA, BOT = {"name": "ada", "level": 0, "share": 100}, {"name": "Bot", "level": 3, "share": 50}


@pytest.mark.parametrize(
    ("log", "why"),
    [
        (match_log("0 2 leave\n", options={"bots": 2}), "unknown action"),
        (match_log("0 3 left\n", seats=[ADA, BOT]), "unknown action"),
        (match_log(seats=[ADA]), "list of 2 to 8"),
        (match_log(seats=[BOT, ADA]), "first seat"),
        (match_log(seats=[ADA, BOT | {"share": 0}]), "valid share"),
        (match_log(seats=[ADA, BOT | {"name": "\x1b[2J"}]), "control characters"),
        (match_log(seats=[ADA, BOT], mode="sprint"), "only a match"),
    ],
)
def test_a_match_log_must_fit_its_seats(log, why):
    assert parse(match_log("0 1 leave\n", seats=[ADA, BOT])).actions == ["1 leave"]
    with pytest.raises(GameLogError, match=why):
        parse(log)


def test_a_log_that_is_written_in_several_parts_has_each_input_once():
    log = recorder_of("snake", "normal").log
    for ms in range(25_000):
        log.clock = ms
        log.add("up" if ms % 3 else "left")
    read_back = parse(log.encode())
    assert (read_back.times, read_back.actions) == (log.times, log.actions)
    whole = log.lines_between(0, log.position).splitlines()
    assert log.lines_between(9_999, log.position).splitlines() == whole[9_999:]
