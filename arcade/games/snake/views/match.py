"""A Snake match in a region, as one seat sees it."""

from functools import cache
from itertools import pairwise

from arcade.core.game import Cell, earliest
from arcade.draw.grid import largest_scale
from arcade.draw.look import BAD, BOLD, MUTED, PLAIN, Style
from arcade.draw.region import Rect
from arcade.draw.text import duration, fit, width
from arcade.draw.view import View
from arcade.games.snake.rules.arena import HEADINGS
from arcade.games.snake.rules.match import GROWTH_FROM_MS, SnakeMatch
from arcade.games.snake.rules.match_board import HEIGHT, WIDTH
from arcade.games.snake.views.match_cells import FOOD, Mark, Role, paint
from arcade.games.snake.views.parts import Kind, Part
from arcade.games.snake.views.seat_labels import SeatLabels, how_it_ended

_ROWS_AROUND = 4  # the figures, the border and the key bar
_BLINK_MS = 90
_BLINKS = 4  # of a wreck's head
_WRECK_MS = 900
_NEWS_MS = 3000
_SCORE_WIDTH = 4
_TIME_WIDTH = len("10:00")
_SHORTEST_NEWS = 12
_LONGEST_POINTER = 12
_WAYS = {step: heading for heading, step in HEADINGS.items()}


class SnakeMatchView(View[SnakeMatch]):
    @staticmethod
    def needs(game: SnakeMatch) -> tuple[int, int]:
        return WIDTH + 2, HEIGHT // 2 + _ROWS_AROUND

    def roles(self) -> dict[int, Role]:
        """Of the snakes that stand out."""
        if self.context.is_shared_keyboard:
            return {0: "shared", 1: "shared"}
        return {self.context.seat: "own"}

    def pointer_to(self, seat: int) -> str:
        if self.context.is_shared_keyboard:
            return f"Player {seat + 1}"
        return self.game.seats[seat].name if self.context.is_watched else "You"

    def lay_out(self) -> None:
        region = self.region
        scale = largest_scale(WIDTH, HEIGHT, region.width - 2, region.height - _ROWS_AROUND)
        columns, rows = (2 * scale * WIDTH, scale * HEIGHT) if scale else (WIDTH, HEIGHT // 2)
        frame = region.area.centre(columns + 2, rows + _ROWS_AROUND)
        self.board = Rect(frame.x + 1, frame.y + 2, columns, rows)
        self.bar_row, self._scale, self._roles = frame.bottom - 1, scale, self.roles()
        region.box(self.board.grown(1))
        self._seat_labels = SeatLabels(
            self.game, region, self.board, tuple(self._roles), self.context.offline
        )
        self._marks: dict[Cell, Mark] = {}
        self._pointers: list[Rect] = []
        self._lay_out_header()

    def draw(self, now: int) -> int | None:
        match = self.game
        wrecks, wake = self._wrecks(now)
        if self.changed("board", (match.steps, len(match.out_ms), match.is_over, wrecks)):
            self._draw_board(wrecks)
            self._seat_labels.draw()
        ms = min(now, match.ended_ms or now)
        if self.changed("header", (match.steps, len(match.out_ms), match.is_over, ms // 1000)):
            self._draw_header(ms)
        return wake

    # The board

    def _wrecks(self, now: int) -> tuple[list[tuple[int, bool]], int | None]:
        """The seats that have just crashed, whether each one's head shows, and the next change."""
        match, wrecks = self.game, []
        wakes: list[int | None] = []
        for seat, out_ms in match.out_ms.items():
            gone_ms = out_ms + _WRECK_MS
            stays = 0 < match.ended_ms < gone_ms  # on the final board
            fate = match.snakes[seat].fate
            if (now >= gone_ms and not stays) or (fate and fate.kind == "left"):
                continue
            blinks = max(now - out_ms, 0) // _BLINK_MS
            is_blinking = blinks < _BLINKS and self.region.look.animations
            wrecks.append((seat, not is_blinking or blinks % 2 == 0))
            if is_blinking:
                wakes.append(out_ms + (blinks + 1) * _BLINK_MS)
            elif not stays:
                wakes.append(gone_ms)
        return wrecks, earliest(wakes)

    def _draw_board(self, wrecks: list[tuple[int, bool]]) -> None:
        match = self.game
        marks: dict[Cell, Mark] = {}
        for seat, has_head in wrecks:
            body = match.snakes[seat].body
            marks |= dict.fromkeys(body, Mark(Part("body", dead=True), seat))
            if has_head:
                marks[body[-1]] = Mark(Part("head", dead=True), seat)
        if not self.context.covered:
            marks |= dict.fromkeys(match.food, FOOD)
        for seat in match.living:
            # One's own stays in sight under cover, or nobody could steer it when play goes on.
            if not self.context.covered or not match.steps or seat in self._roles:
                marks |= self._marks_of(seat)
        before, self._marks = self._marks, marks
        changed = {cell for cell, _ in marks.items() ^ before.items()} | self._erase_pointers()
        for cell in sorted(changed, key=lambda cell: cell[::-1]):
            paint(self.region, self.board, self._scale, marks, cell)
        if not match.steps:
            for seat in filter(match.is_in, self._roles):
                self._draw_pointer(seat)

    def _marks_of(self, seat: int) -> dict[Cell, Mark]:
        snake, role = self.game.snakes[seat], self._roles.get(seat, "rival")
        marks, entered = {}, ""
        for cell, (x, y) in pairwise(snake.body):
            way = _WAYS[x - cell[0], y - cell[1]]
            marks[cell] = _mark("body" if entered else "tail", way, entered or way, seat, role)
            entered = way
        marks[snake.body[-1]] = _mark("head", entered, entered, seat, role)
        return marks

    def _draw_pointer(self, seat: int) -> None:
        snake, ascii_only = self.game.snakes[seat], self.region.look.ascii
        name = fit(self.pointer_to(seat), _LONGEST_POINTER).rstrip()
        head = self._place_of(snake.body[-1])
        if snake.heading == "right":
            text, x = f" {'<' if ascii_only else '◄'} {name}", head.right
        else:
            text = f"{name} {'>' if ascii_only else '►'} "
            x = head.x - width(text)
        y = head.y + (head.height - 1) // 2
        self.region.move(x, y).colour(BOLD).text(text)
        self._pointers.append(Rect(x, y, width(text), 1))

    def _erase_pointers(self) -> set[Cell]:
        """Return the cells that they may have hidden."""
        pointers, self._pointers = self._pointers, []
        for pointer in pointers:
            self.region.erase(pointer)
        return set(self._marks) if pointers else set()

    def _place_of(self, cell: Cell) -> Rect:
        (x, y), scale, board = cell, self._scale, self.board
        if not scale:
            return Rect(board.x + x, board.y + y // 2, 1, 1)
        return Rect(board.x + 2 * scale * x, board.y + scale * y, 2 * scale, scale)

    # The row above it

    def _lay_out_header(self) -> None:
        board, best = self.board, self.context.best
        y, x = board.y - 2, board.x + len("Score ") + _SCORE_WIDTH + 1
        self.region.move(board.x, y).colour(MUTED).text("Score")
        if best != "-":
            self.region.move(x, y).text("Best ").colour(PLAIN).text(best)
            x += width(f"Best {best} ")
        self._news = Rect(x, y, board.right - len(" Time ") - _TIME_WIDTH - x, 1)
        titles = [", ".join(parts) for parts in self.context.shorter_titles()]
        fitting = (title for title in titles if width(title) <= self._news.width)
        self._title = next(fitting, self.context.title.partition(", ")[0])

    def _draw_header(self, ms: int) -> None:
        match, news = self.game, self._news
        score = str(match.score_of(self.context.seat)[0])
        if self.changed("score", score):
            self.region.move(self.board.x + len("Score "), news.y).colour(BOLD).text(score)
        self.figure(self.board.right - _TIME_WIDTH, news.y, "Time", duration(ms), _TIME_WIDTH)
        words, style = self._latest(ms)
        if news.width >= _SHORTEST_NEWS and self.changed("news", words):
            words = fit(words, news.width).rstrip()
            x = self.board.centre(width(words), 1).x
            self.region.erase(news)
            self.region.move(max(min(x, news.right - width(words)), news.x), news.y)
            self.region.colour(style).text(words)

    def _latest(self, ms: int) -> tuple[str, Style]:
        match = self.game
        second = ms - ms % 1000  # so that the news changes only when the clock does
        recent = [seat for seat, out_ms in match.out_ms.items() if second < out_ms + _NEWS_MS]
        if recent:
            seat = next((seat for seat in recent if seat in self._roles), recent[-1])
            words = f"{match.seats[seat].name} {how_it_ended(match, seat)}"
            return words, BAD if seat in self._roles else PLAIN
        if ms >= GROWTH_FROM_MS:
            return "All snakes grow", BAD
        return self._title, BOLD


@cache
def _mark(kind: Kind, heading: str, entered: str, seat: int, role: Role) -> Mark:
    return Mark(Part(kind, heading, entered), seat, role)
