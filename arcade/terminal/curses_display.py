"""The display on a player's own terminal. Strokes go to curses, which sends what differs."""

import curses
import os
import sys
from contextlib import suppress

from arcade.draw.canvas import Canvas
from arcade.draw.columns import JOINER, columns, end_of_letter, has_disputed, is_disputed
from arcade.draw.look import PLAIN, Appearance, Style
from arcade.draw.palette import NO_COLOURS

_STDOUT = 1
_DIRECT_COLOUR = 1 << 24
_MAX_PAIRS = 256  # as many as fit in an attribute
_MOST_PAIRS_KEPT = 120  # One screen can need the rest: a match of eight snakes takes about 125.
_MARKED_COLUMNS = 16


class CursesDisplay:
    def __init__(self, window: "curses.window", unicode: bool, look: Appearance) -> None:
        self._window, self._unicode = window, unicode
        self._pairs: dict[tuple[int, int], int] = {}
        # The rows that have had a letter of disputed width, each as the terminal shows it.
        self._disputed_rows: dict[int, object] = {}
        self.set_look(look)
        # ncurses flushes at every cursor move until it has once come back from endwin(). After
        # that a frame is one write, and so one packet over SSH.
        self._owes_an_endwin = sys.platform != "win32"
        with suppress(curses.error):
            curses.curs_set(0)

    def set_look(self, look: Appearance) -> None:
        coloured = look.coloured and not os.environ.get("NO_COLOR") and self._start_colour()
        theme = look.theme if coloured else NO_COLOURS
        self.look = look._replace(ascii=look.ascii or not self._unicode, theme=theme)
        self._attributes: dict[Style, int] = {}
        if self._pairs:  # an eight-colour terminal has too few pairs for two themes
            self._pairs.clear()
            self.forget()
        self._window.bkgdset(" ", self._attribute(PLAIN))

    def canvas(self, needs: tuple[int, int]) -> Canvas:
        self._disputed_rows.clear()
        rows, width = self._window.getmaxyx()
        return Canvas(width, rows, self.look._replace(colours=256 if _has_256_colours() else 8))

    def forget(self) -> None:
        self._disputed_rows.clear()
        self._window.clearok(True)

    def show(self, canvas: Canvas) -> bool:
        cleared, strokes = canvas.take_changes()
        if not (cleared or strokes):
            return False
        if cleared and len(self._pairs) > _MOST_PAIRS_KEPT:
            self.set_look(self.look)  # This frees the pairs that earlier screens used.
        window, attributes = self._window, self._attributes
        if cleared:
            window.erase()
        for x, y, text, style in canvas.split_by_style(strokes):
            if style not in attributes:
                attributes[style] = self._attribute(style)
            if not (self._unicode or text.isascii()):
                text = "".join([c if c and c.isascii() else "?" for c in columns(text)])
            if has_disputed(text) and sys.platform != "win32":
                self._disputed_rows.setdefault(y, None)
                continue
            try:  # noqa: SIM105 (suppress is slow for this loop)
                window.addstr(y, x, text, attributes[style])
            except curses.error:  # the bottom right cell is written, and then raises
                pass
        if not self.look.ascii and sys.platform != "win32":
            for y in {y for _, y, _, _ in strokes}:
                self._mark_row(canvas, y)
        left_blank = [cell for y in self._disputed_rows for cell in self._lay_row(canvas, y)]
        try:
            if self._owes_an_endwin:
                self._owes_an_endwin = False
                curses.endwin()
            self._refresh(canvas.cursor)
            for x, y in left_blank:
                self._send_alone(canvas, x, y)
            if left_blank:
                self._refresh(canvas.cursor)
        except (curses.error, OSError):  # a dead terminal, which the next read reports
            pass
        return True

    def _mark_row(self, canvas: Canvas, y: int) -> None:
        """Put a no-break space in a painted blank, in a different column from the rows nearby.

        ncurses compares rows by their text, and not by their colours. Without this mark it takes
        a snake's face that moves up for rows that have scrolled. It scrolls them, and must then
        repaint all of their ground, which costs up to nine times the bytes.
        """
        x = (canvas.width - _MARKED_COLUMNS) // 2 + y % _MARKED_COLUMNS
        is_between_blanks = x > 0 and canvas.chars[y][x - 1 : x + 2] == [" "] * 3
        if is_between_blanks and canvas.styles[y][x].paper:
            self._put(x, y, "\N{NO-BREAK SPACE}", canvas.styles[y][x])

    def _refresh(self, cursor: tuple[int, int] | None) -> None:
        """With no place for the cursor, it stays wherever drawing left it, which saves bytes."""
        self._window.leaveok(not cursor)
        if cursor:
            self._window.move(cursor[1], cursor[0])
        self._window.refresh()

    def _lay_row(self, canvas: Canvas, y: int) -> list[tuple[int, int]]:
        """Draw a row cell by cell. If it changed, leave its disputed letters blank for now.

        Return their places, for `_send_alone`.
        """
        chars, styles = canvas.chars[y], canvas.styles[y]
        has_changed = self._disputed_rows[y] != (chars, styles)
        self._disputed_rows[y] = chars.copy(), styles.copy()
        left_blank = []
        for x, letter in enumerate(chars):
            if is_disputed(letter):
                self._put(x, y, " " * (end_of_letter(chars, x) - x), styles[x])
            if is_disputed(letter) and has_changed:
                left_blank.append((x, y))
            else:
                self._put(x, y, letter, styles[x])
        return left_blank

    def _send_alone(self, canvas: Canvas, x: int, y: int) -> None:
        """Send one letter of disputed width.

        The terminal and curses may then disagree on where the cursor is, so we move both to the
        letter's start.
        """
        self._put(x, y, canvas.chars[y][x], canvas.styles[y][x])
        self._refresh((x, y))
        os.write(_STDOUT, f"\x1b[{y + 1};{x + 1}H".encode())

    def _put(self, x: int, y: int, text: str, style: Style) -> None:
        with suppress(curses.error):
            self._window.addstr(y, x, text.rstrip(JOINER), self._attribute(style))

    @staticmethod
    def _start_colour() -> bool:
        with suppress(curses.error):
            if curses.has_colors():
                curses.start_color()
                curses.use_default_colors()
                return curses.COLORS >= 8
        return False

    def _attribute(self, style: Style) -> int:
        emphasis = curses.A_BOLD if style.bold else 0
        if style.reverse:
            emphasis |= curses.A_REVERSE
        if not self.look.coloured:
            return emphasis
        # Even plain text gets a pair of its own: ncurses returns to pair 0 with a costly reset.
        colours, number = (self._number(style.ink), self._number(style.paper)), len(self._pairs) + 1
        if colours not in self._pairs and number < min(curses.COLOR_PAIRS, _MAX_PAIRS):
            curses.init_pair(number, *colours)
            self._pairs[colours] = number
        return emphasis | curses.color_pair(self._pairs.get(colours, 0))

    def _number(self, colour: str) -> int:
        number, basic = self.look.shade(colour)
        if _has_256_colours():
            return -1 if number is None else number
        # By name, because Windows numbers the basic eight in another order.
        return int(getattr(curses, f"COLOR_{basic.upper()}", -1))


def _has_256_colours() -> bool:
    # Past 16 colours PDCurses writes escape sequences, which not every console obeys.
    return 256 <= getattr(curses, "COLORS", 0) < _DIRECT_COLOUR and sys.platform != "win32"
