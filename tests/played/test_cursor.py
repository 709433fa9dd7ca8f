"""The real cursor, in tmux."""

from tests.support.real.terminals import until


def test_curses_leaves_the_cursor_on_the_chosen_row(tmux):
    def at_the_cursor():
        x, y = int(tmux.ask("cursor_x")), int(tmux.ask("cursor_y"))
        return tmux.screen().splitlines()[y][x:]

    tmux.arcade().expect("marathon")
    for key, row in (("Down", "> sprint"), ("Down", "> ultra"), ("Tab", "First level")):
        tmux.keys(key)
        until(lambda row=row: at_the_cursor().startswith(row), at_the_cursor)
