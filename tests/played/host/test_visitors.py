"""What a visitor sees: their terminal's look, their name, the greeting and their settings."""

import re

from tests.support.real.playing import COLOUR
from tests.support.real.ssh import new_key, ssh
from tests.support.real.terminals import Pty, until


def host_file(folder, name):
    (folder / "host").mkdir(parents=True, exist_ok=True)
    return folder / "host" / name


def test_the_terminal_chooses_colours_and_glyphs(serve, own, key):
    server = serve()

    def visit(term, environment):
        client = ssh(server.port, "ada", key, "-qt", "-o", f"SetEnv={environment}")
        return own(Pty([*client, "tetris"], env={"TERM": term}))

    def look(term, environment="LANG=C.UTF-8"):
        terminal = visit(term, environment).expect(b"quit")
        terminal.send(b"q")
        assert terminal.wait() == 0
        output = terminal.output
        colours = 256 if b"8;5;" in output else 8 if COLOUR.search(output) else 0
        return colours, "ascii" if output.isascii() else "unicode", b"?1049h" in output

    assert look("xterm-256color") == look("never-heard-of-it") == (256, "unicode", True)
    assert look("xterm") == (8, "unicode", True)
    assert look("vt100") == (0, "ascii", False)
    assert look("xterm-256color", "NO_COLOR=1") == (0, "unicode", True)
    assert look("xterm-256color", "LC_ALL=C LANG=C.UTF-8") == (256, "ascii", True)
    dumb = visit("dumb", "LANG=C")
    assert dumb.wait() == 1 and re.fullmatch(rb"arcade: TERM=dumb .*\r\n", dumb.output)


def test_the_start_screen_says_who_plays_and_greets(serve, tmux, key, tmp_path, folder):
    greeting = "\ufeffWelcome, all\r\n\x1b[31mCup on Friday\r\n"
    host_file(folder, "greeting.txt").write_bytes(greeting.encode())
    server = serve()
    link = rf"\n +If you are ada, run this on your other machine: ssh -p {server.port} \S+ link"
    for user, identity, words in [
        ("ada", key, r"ada"),
        ("ADA", key, r"ada"),
        ("ubuntu", key, r"ada \(your key's name; the settings can change it\)"),
        ("ada", new_key(tmp_path / "other"), rf"ada~\w{{4}} \(ada is somebody else's name\){link}"),
        ("You", new_key(tmp_path / "third"), r"You~\w{4} \(You is reserved; .*\)"),
        ("a~b", new_key(tmp_path / "fourth"), r"a-b \(a name has .* no ~\)"),
        ("ada", None, r"guest~\w{8} \(with an SSH key.*\)"),
    ]:
        screen = server.visit(tmux, user, identity).still("marathon", "quit")
        lines = rf"Playing as {words}\n +Welcome, all\n +\?\[31mCup on Friday\n"
        assert re.search(lines, screen), screen
        tmux.keys("q").expect("status=0")


def test_a_keys_settings_lie_over_the_hosts_and_a_guests_last_for_the_visit(
    serve, tmux, key, tmp_path, folder, scores
):
    host_file(folder, "config.toml").write_text('glyphs = "ascii"\nname = "boss"\n')
    server = serve()

    def has_a_ghost(user, identity, switching_it=False):
        screen = server.visit(tmux, user, identity, "tetris").still("Score 0", "quit")
        assert screen.isascii()
        if switching_it:
            settings = tmux.keys("p", "o").still("Settings", "Esc back")
            assert ("Name" in settings) == bool(identity)
            tmux.keys(*["Down"] * (6 if identity else 4)).expect("> Ghost piece")
            tmux.keys("Enter").expect_no("::").keys("Escape").expect_no("Settings")
            screen = tmux.still("Paused")
        tmux.keys("q").expect("status=0")
        return "::" in screen

    assert not has_a_ghost("ada", key, switching_it=True)
    assert not has_a_ghost("bob", None, switching_it=True)
    assert not has_a_ghost("eve", key)
    assert has_a_ghost("bob", None) and has_a_ghost("ada", new_key(tmp_path / "other"))
    server.visit(tmux, "ada", key, "snake --mode classic").expect("Score 0")
    tmux.keys("Up").expect("GAME OVER")
    assert [entry.player for entry in scores.entries()] == ["ada"]


def test_a_mistake_in_the_hosts_settings_is_for_the_operator_alone(serve, own, key, folder):
    config = host_file(folder, "config.toml")
    config.write_text("gohst = false\n")
    server = serve().expect(f"{config}: unknown setting 'gohst'")
    config.write_text("ghost = 7\n")
    terminal = own(Pty([*ssh(server.port, "ada", key, "-qt"), "tetris"])).expect(b"Score")
    terminal.expect(b"Ghost", terminal.send(b"po")).send(b"\x03")
    assert terminal.wait() == 0 and b"config.toml" not in terminal.output
    server.expect(f"{config}: ghost")


def test_a_visitor_hears_of_a_damaged_score_file_and_the_operator_where_it_is(serve, tmux, folder):
    server = serve()
    (folder / "scores.db").write_text("junk")
    server.visit(tmux, "ada", None).expect("the host's scores.db is damaged")
    server.expect(f"{folder}/scores.db is damaged")
    tmux.keys("End", "Left", "Down").expect("> high scores")
    tmux.keys("Enter").expect_no("> high scores").expect("host's scores.db")
    tmux.keys("C-c").expect("status=0")
    server.visit(tmux, "ada", None, "snake --mode classic").expect("Score 0")
    tmux.keys("Up").expect("not stored", "host's scores.db")
    tmux.keys("C-c").expect("status=0")
    server.visit(tmux, "ada", None, "snake --race 1").expect("host's scores.db", "status=1")


def test_a_visitors_own_files_are_named_without_the_servers_path(serve, new_tmux, key, folder):
    server, tmux = serve(), new_tmux(size=(200, 40))
    host_file(folder, "settings").write_text("not a folder")
    server.visit(tmux, "ada", key, "tetris").expect("Score 0")
    tmux.keys("Space", "p", "o").expect("Settings")
    tmux.keys("Down", "Down", "Enter").expect("Not saved", "the host's", " host/settings/")
    tmux.keys("C-c").expect("status=")
    (journal,) = folder.glob("unfinished-*/*")
    journal.write_text("junk\n")
    server.visit(tmux, "ada", key, "tetris").expect("cannot be read")
    farewell = tmux.keys("C-c").expect("status=", "a saved game cannot be read")
    assert str(folder) not in farewell
    server.expect(f"it is set aside as {journal.parent}")


def test_a_huge_window_has_its_picture_and_its_mouse_in_the_middle(serve, new_tmux, key):
    server, tmux = serve(), new_tmux(size=(300, 90))
    rows = server.visit(tmux, "ada", key, "bounce --ascii").expect("Quit", "Q quit").split("\n")
    drawn = [y for y, row in enumerate(rows) if row.strip()]
    assert (drawn[0], drawn[-1]) == (10, 79)
    assert max(len(row.rstrip()) for row in rows) <= 270
    assert not any(row[:30].strip() for row in rows)

    def click(x, y):
        tmux.keys("-l", f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    until(lambda: tmux.ask("mouse_any_flag") == "1")
    click(0, 0)  # outside the picture
    click(rows[10].index("Quit"), 10)
    tmux.expect("status=0")


def test_a_visitor_solves_a_lesson_and_reviews_a_game(serve, visit):
    server = serve()
    ada = visit(server, "ada", "tetris --lesson 5")
    ada.expect("Lesson 5"), ada.keys("h").expect("Hint")
    ada.keys("x", "f", "x", "Space", gap=0.1).expect("SOLVED", "Next: The other way")
    bob = visit(server, "bob", "tetris")
    bob.expect("Move to start")
    bob.keys(*["Space"] * 14, gap=0.2).expect("V review")
    bob.keys("v").expect("Review, 1 of", "Better")
