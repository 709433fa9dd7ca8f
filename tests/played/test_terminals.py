import base64
import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.games import finished, keep
from tests.support.real.playing import COLOUR, journal
from tests.support.real.terminals import ARCADE, program, until
from tests.support.sealed import daily_game

TERMS = ["xterm-256color", "xterm", "screen", "tmux-256color", "linux", "vt100", "xterm-direct"]


@pytest.mark.parametrize("term", [*TERMS, "never-heard-of-it", ""])
def test_a_game_plays_under(tmux, term):
    known = subprocess.run(["infocmp", term], capture_output=True).returncode == 0
    if term in TERMS and not known:
        pytest.skip(f"needs the terminfo entry {term}: apt-get install ncurses-term")
    screen = tmux.arcade("tetris", env=f"TERM={term}").expect("Score 0", "Q quit")
    assert ("::" in screen, "│" in screen) == (term == "vt100", term != "vt100")
    assert (term == "vt100") != bool(COLOUR.search(tmux.painted_screen().encode()))
    until(lambda: "GAME OVER" in tmux.keys("Left", "Right", "Space").screen())
    tmux.keys("n").expect("status=0")


def test_dumb_is_refused_by_name(pty):
    terminal = pty("tetris", env={"TERM": "dumb"})
    assert terminal.wait() == 1 and re.fullmatch(rb"arcade: TERM=dumb .*\r\n", terminal.output)


@pytest.mark.parametrize("env", ["LC_ALL=C", "LC_ALL=xx_YY.UTF-8"])
def test_without_utf_8_it_draws_ascii(tmux, env):
    screen = tmux.arcade("snake --size large", env=env).expect("<>[]@@", "Q quit")
    assert screen.isascii() and "()" in screen


@pytest.mark.parametrize(
    "env", ["LC_TIME=xx_YY.UTF-8", "LANG=xx_YY.UTF-8 LC_CTYPE=C.UTF-8", "LANG=xx_YY.UTF-8"]
)
def test_a_forwarded_locale_that_the_host_lacks_still_draws_unicode(tmux, env):
    assert "│" in tmux.arcade("snake", env=env).expect("Score 0", "Q quit")


def test_ascii_is_sent_without_the_repeat_code_that_mosh_lacks(pty):
    output = pty("tetris", env={"LC_ALL": "C"}).expect(b"quit").output
    assert output.isascii() and b"-" * 20 in output and not re.search(rb"\x1b\[\d+b", output)


@pytest.mark.parametrize(
    ("game", "glyphs"), [("tetris", "░·"), ("snake --size large", "◄\u203a:●"), ("", "━")]
)
def test_no_color_sends_none_and_keeps_things_apart(pty, game, glyphs):
    output = pty(game, env={"NO_COLOR": "1"}).expect(b"quit").output
    assert not COLOUR.search(output) and all(glyph.encode() in output for glyph in glyphs)
    assert re.search(rb"[\[;]7m", output)  # blocks are in reverse video


def test_a_resize_scales_or_pauses(tmux):
    tmux.arcade("tetris --ascii", env="LINES=24 COLUMNS=80").expect("Score 0")
    tmux.keys("Left").resize(200, 60)
    until(lambda: tmux.screen().count("::") == 16, tmux.screen)
    tmux.resize(40, 10).expect("too small", "40x13")
    tmux.resize(80, 24).expect("Paused", "Score 0")


@pytest.mark.parametrize(
    ("arguments", "keys", "word"),
    [
        ("", [], "marathon"),
        ("", ["End", "Left", "Down", "Enter", "Enter"], "Player"),
        ("tetris --mode versus", ["?"], "Esc closes"),
        ("tetris --mode classic", ["Left"], "Score"),
        ("snake --mode classic", ["Up"], "GAME OVER"),
        ("snake --demo", [], "Demo"),
        ("replay 1", [], "C race"),
        ("bounce", ["+"] * 8, "Quit"),
    ],
)
def test_every_screen_survives_any_size(tmux, scores, arguments, keys, word):
    keep(scores, finished())
    tmux.arcade(arguments).expect("quit")
    tmux.keys(*keys).expect(word) if keys else tmux.expect(word)
    for size in [(1, 1), (2, 50), (300, 1), (44, 14), (57, 90), (250, 70), (20, 5)]:
        tmux.resize(*size)
        time.sleep(0.3)  # tmux passes sizes on no faster
    tmux.expect("too small")
    tmux.resize(80, 24).expect(word)


def test_a_board_too_large_names_the_size_needed(tmux):
    tmux.arcade("snake --size 50x60").expect("too small", "52x34")
    tmux.keys("q").expect("status=0")


def test_split_arrows_and_pasted_text(pty, folder):
    terminal = pty("tetris", answering=False).expect(b"Score")
    for part in (b"\x1b", b"[", b"D\x1b", b"O", b"C", b"\x1b[200~r q \x1b[201~\xff\xfe", b"q"):
        terminal.send(part)
        time.sleep(0.06)
    assert terminal.wait() == 0 and journal(folder).actions == ["left", "right"]


def test_a_frame_is_one_write(pty):
    def writes():
        return int(
            re.search(r"syscw: (\d+)", Path(f"/proc/{terminal.process.pid}/io").read_text())[1]
        )

    terminal = pty("").expect(b"quit").expect(b"\x1b[?1006h")  # the mouse follows the first frame
    time.sleep(0.2)
    before = writes()
    terminal.expect(b"sprint", terminal.send(b"j"))
    assert until(lambda: writes() - before) == 1


def test_a_terminal_that_never_answers_simply_plays(pty):
    terminal = pty("snake --speed 6", answering=False).expect(b"Score")
    terminal.send(b"d")
    assert b"Paused" not in terminal.expect(b"GAME OVER").output


def test_a_death_that_was_never_seen_is_not_stored_even_on_a_hang_up(pty, scores, folder):
    terminal = pty("snake --mode classic --speed 6").expect(b"\x1b[5n")
    time.sleep(0.2)
    terminal.answering = False
    terminal.begin(b"w")
    time.sleep(0.4)
    terminal.hang_up()
    terminal.wait()
    assert not scores.entries() and journal(folder).final_score is None


def test_releases_give_auto_shift_and_are_on_only_in_play(pty, folder):
    terminal = pty("tetris", kitty=True).expect(b"\x1b[c")
    time.sleep(0.2)
    assert b"[>15u" not in terminal.output
    terminal.expect(b"\x1b[>15u", terminal.send(b"x")).send(b"\x1b[120;1:3u\x1b[D")
    time.sleep(0.5)
    terminal.expect(b"\x1b[<u", terminal.send(b"\x1b[1;1:3D\x1b[32u\x1b[32;1:2u\x1b[112u"))
    log = journal(folder)
    shifts = [ms for ms, action in zip(log.times, log.actions, strict=True) if action == "left"]
    assert [ms - shifts[0] for ms in shifts[:4]] == [0, 167, 200, 233]
    assert log.actions.count("drop") == 1


@pytest.mark.parametrize("asked", [False, True])
def test_over_ssh_releases_must_be_asked_for(pty, config, asked):
    config.write_text(f"key_releases_over_ssh = {str(asked).lower()}")
    terminal = pty("tetris", kitty=True, env={"SSH_CONNECTION": "x"}).expect(b"\x1b[5n")
    terminal.begin(b"x")
    time.sleep(0.2)
    assert (b"[>15u" in terminal.output) == asked


def run_on_windows(tmux, arguments, first="pass"):
    """Start the arcade under wine. `first` is Python code that runs before it."""
    python = os.environ.get("ARCADE_WINDOWS_PYTHON") or pytest.skip("needs .ci/wine; see the docs")
    # Wine passes keys on only after the console has been peeked at once.
    launcher = (
        "import ctypes; k = ctypes.windll.kernel32; k.GetStdHandle.restype = ctypes.c_void_p;"
        " k.PeekConsoleInputW(ctypes.c_void_p(k.GetStdHandle(-10)),"
        " ctypes.create_string_buffer(20), 1, ctypes.byref(ctypes.c_ulong()));"
        f" {first}; import arcade.__main__"
    )
    tmux.run(f"{program('wine', 'wine wine64')} {python} -c '{launcher}' {arguments}")
    return tmux


def test_the_days_result_goes_to_the_clipboard_on_windows(tmux, scores, tmp_path):
    keep(scores, daily_game("sprint", "ada", day=time.strftime("%Y-%m-%d")))
    pasted = tmp_path / "pasted"
    paste_at_exit = (
        "import atexit, pathlib; u = ctypes.windll.user32;"
        " u.GetClipboardData.restype = ctypes.c_void_p; k.GlobalLock.restype = ctypes.c_wchar_p;"
        f' atexit.register(lambda: u.OpenClipboard(None) and pathlib.Path("{pasted}").write_bytes('
        "k.GlobalLock(ctypes.c_void_p(u.GetClipboardData(13))).encode()))"
    )
    run_on_windows(tmux, "--name ada", paste_at_exit).expect("quit", seconds=60)
    tmux.keys("k").expect("> share")
    tmux.keys("Enter").expect("Press C")
    tmux.keys("c").expect("Sent to the clipboard")
    tmux.keys("q").expect("> share")
    tmux.keys("q").expect("status=0")
    _, strip, *_, last = pasted.read_bytes().decode().split("\r\n")
    # The yellow square takes two units of UTF-16, which is what the clipboard holds.
    assert re.fullmatch("⬜{5,6}🟨⬜? last 7 days, streak of 1", strip)  # Midnight may pass.
    assert last == "arcade snake --daily"


def test_an_error_keeps_its_letters_on_a_windows_console(tmux):
    run_on_windows(tmux, "snake --level Zoë-Яна").expect("file 'Zoë-Яна'", seconds=60)


def test_a_game_of_each_kind_on_windows(new_tmux, folder, cli):
    for game, keys in (
        ("tetris", ["Left", "Right", "Space"]),
        ("snake", ["Up"]),
        ("bounce", ["+"]),
    ):
        tmux = run_on_windows(new_tmux(), game)
        tmux.expect("quit", seconds=60)
        goal = "Neptune" if game == "bounce" else "GAME OVER"
        until(lambda t=tmux, k=keys, g=goal: g in t.keys(*k).screen(), tmux.screen)
        assert "38;5" not in tmux.screen()
        tmux.keys("й").expect("status=0")  # Q on a Russian layout, which getch could not read
    assert [cli("replay", game, "--verify")[0] for game in (1, 2)] == [0, 0]


def test_output_into_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*ARCADE, "config"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


MOUSE_ON = re.compile(rb"\x1b\[\?100[02]h")


@pytest.mark.parametrize("asked", [False, True])
def test_over_ssh_the_mouse_must_be_asked_for(pty, config, asked):
    config.write_text(f"mouse_over_ssh = {str(asked).lower()}")
    terminal = pty("", env={"SSH_CONNECTION": "x"}).expect(b"quit").begin(b"\rx")
    assert bool(MOUSE_ON.search(terminal.output)) == asked
    assert (b"\x1b[?1007l" in terminal.output) != asked
    terminal.send(b"\x03")
    assert terminal.wait() == 0
    assert terminal.output.count(b"\x1b[?1007l") == terminal.output.count(b"\x1b[?1007h")


def test_the_days_result_goes_to_the_clipboard_only_when_asked(pty):
    terminal = pty("").expect(b"quit").expect(b"\x1b[?1006h")
    mark = terminal.send(b"k")  # from the first game, up to the last of Today's items
    terminal.expect(b"share", mark).expect(b"\x1b[?1006l", terminal.send(b"\r"))
    assert b"\x1b]52" not in terminal.output
    terminal.expect(b"clipboard", terminal.send(b"c"))
    (copied,) = re.findall(rb"\x1b\]52;c;([^\a]*)\a", terminal.output)
    heading = r"curses-arcade, \d+ \w+ \d+\n⬜{7} last 7 days, streak of 0"
    game = r"\n(Tetris|Snake) .+  not played yet\narcade .+ --daily"
    assert re.fullmatch(f"{heading}({game}){{3}}", base64.b64decode(copied).decode())
