"""A match as one seat sees it: the board, with news above it and the seats on its border."""

from arcade.games.snake.rules.match import GROWTH_FROM_MS, SnakeMatch
from arcade.games.snake.rules.match_board import BOARD
from arcade.games.snake.views.board import (
    SnakeBoardView,
    SnakeOnBoard,
    crash_blink,
    smallest_region,
)
from arcade.games.snake.views.cells import FRUIT, SnakeRole, SnakeSkin, colour_of_seat
from arcade.games.snake.views.header import SnakeHeader
from arcade.kit import (
    BAD,
    BOLD,
    GOOD,
    MUTED,
    PLAIN,
    Rect,
    Region,
    Style,
    StyledText,
    View,
    ViewContext,
    duration,
    earliest,
    fit,
    joined,
    ordinal,
    width,
)

_WRECK_MS = 900
_NEWS_MS = 3000
_SHORTEST_NEWS = 12
_LONGEST_POINTER = 12
_MOST_IN_A_ROW = 4
_WIDEST_LENGTH = len(" 100 long ")
_LEAST_NAME = len(" Bot 8 ")


class SnakeMatchView(View[SnakeMatch]):
    @staticmethod
    def needs(game: SnakeMatch) -> tuple[int, int]:
        return smallest_region(BOARD)

    def lay_out(self) -> None:
        region, context = self.region, self.context
        self._board = SnakeBoardView(region, BOARD)
        self.board, self.bar_row = self._board.area, self._board.bar_row
        self._own_seats = (0, 1) if context.is_shared_keyboard else (context.seat,)
        self._labels = SeatLabels(self.game, region, self.board, self._own_seats, context)
        self._has_pointers = False
        self._lay_out_header()

    def draw(self, now: int) -> int | None:
        match = self.game
        progress = match.steps, len(match.out_ms), match.is_over
        wrecks, wake = self._wrecks(now)
        if self.changed("board", (progress, wrecks)):
            self._draw_board(wrecks)
            self._labels.draw(match)
        ms = min(now, match.ended_ms or now)
        if self.changed("header", (progress, ms // 1000)):
            self._draw_header(ms)
        return wake

    def follow(self, corrected: SnakeMatch) -> bool:
        self.game = corrected
        self._board.forget_the_snakes()
        self.forget("board")
        self.forget("header")
        return True

    @property
    def focus(self) -> Rect:
        """Where the followed snake went out, or else the last one that did."""
        match, seat = self.game, self.context.seat
        seat = next(reversed(match.out_ms), seat) if match.is_in(seat) else seat
        return self._board.place_of(match.snakes[seat].body[-1])

    # The board

    def _wrecks(self, now: int) -> tuple[list[SnakeSkin], int | None]:
        """The skins of the snakes that have just crashed, and when one of them next changes."""
        match, wrecks = self.game, []
        wakes: list[int | None] = []
        for seat, out_ms in match.out_ms.items():
            gone_ms = out_ms + _WRECK_MS
            stays = 0 < match.ended_ms < gone_ms  # the final board shows how the match ended
            fate = match.snakes[seat].fate
            if (now >= gone_ms and not stays) or (fate and fate.kind == "left"):
                continue
            shows_crash, next_blink = crash_blink(out_ms, now, self.region.look)
            wrecks.append(SnakeSkin("wreck", seat, shows_crash, match.seats[seat].team))
            wakes += [next_blink, None if stays else gone_ms]
        return wrecks, earliest(wakes)

    def _draw_board(self, wrecks: list[SnakeSkin]) -> None:
        match, is_covered = self.game, self.context.covered
        skins = wrecks.copy()
        for seat in match.living:
            # One's own stays in sight under cover, or nobody could steer it when play goes on.
            if not is_covered or not match.steps or seat in self._own_seats:
                skins.append(SnakeSkin(self._role_of(seat), seat, team=match.seats[seat].team))
        snakes = []
        for skin in skins:
            snake = match.snakes[skin.seat]
            snakes.append(SnakeOnBoard(snake.body, snake.heading, skin))
        if self._has_pointers:
            self._board.clear()
        food = {} if is_covered else dict.fromkeys(match.food, FRUIT)
        self._board.show(snakes, food, match.steps)
        self._has_pointers = not match.steps
        if self._has_pointers:
            for seat in filter(match.is_in, self._own_seats):
                self._draw_pointer(seat)

    def _role_of(self, seat: int) -> SnakeRole:
        if seat not in self._own_seats:
            return "rival"
        return "shared" if self.context.is_shared_keyboard else "own"

    def _draw_pointer(self, seat: int) -> None:
        """Before the first step, an arrow shows each player which snake is theirs."""
        snake, (left, right) = self.game.snakes[seat], list(self.region.in_its_look("◄►"))
        name = (
            self.game.seats[seat].name
            if self.context.is_watched or len(self._own_seats) > 1
            else "You"
        )
        name = fit(name, _LONGEST_POINTER).rstrip()
        if self.game.has_teams:
            name += f", {self.game.side_name(seat)}"
        head = self._board.place_of(snake.body[-1])
        if snake.heading == "right":
            text, x = f" {left} {name}", head.right
        else:
            text = f"{name} {right} "
            x = head.x - width(text)
        self.region.move(x, head.y + (head.height - 1) // 2).colour(BOLD).text(text)

    # The row above it

    def _lay_out_header(self) -> None:
        """Score and Best are on the left, Time is on the right, and the news is between them."""
        board, best = self.board, self.context.best
        y, time_x = board.y - 2, board.right - len("Time 10:00")
        places = {"Score": (board.x, y), "Time": (time_x, y)}
        x = board.x + len("Score 9999 ")
        if self.context.is_shared_keyboard:  # The score would be only the first player's.
            del places["Score"]
        if best != "-":
            places["Best"] = x, y
            x += width(f"Best {best} ")
        self._header = SnakeHeader(self.region, places)
        self._news = Rect(x, y, time_x - 1 - x, 1)
        titles = map(joined, self.context.title.shorter())
        fitting = (title for title in titles if width(title) <= self._news.width)
        self._title = next(fitting, self.context.title.name)

    def _draw_header(self, ms: int) -> None:
        score, _ = self.game.score_of(self.context.seat)
        self._header.show({"Score": str(score), "Best": self.context.best, "Time": duration(ms)})
        news = self._news
        words, style = self._latest_news(ms)
        if news.width >= _SHORTEST_NEWS and self.changed("news", words):
            words = fit(words, news.width).rstrip()
            x = self.board.centre(width(words), 1).x
            self.region.erase(news)
            self.region.move(max(min(x, news.right - width(words)), news.x), news.y)
            self.region.colour(style).text(words)

    def _latest_news(self, ms: int) -> StyledText:
        match = self.game
        second = ms - ms % 1000  # so that the news changes only when the clock does
        recent = [seat for seat, out_ms in match.out_ms.items() if second < out_ms + _NEWS_MS]
        if recent:
            seat = next((seat for seat in recent if seat in self._own_seats), recent[-1])
            words = f"{match.seats[seat].name} {match.how_it_ended(seat)}"
            return words, BAD if seat in self._own_seats else PLAIN
        if ms >= GROWTH_FROM_MS:
            return "All snakes keep growing", BAD
        return self._title, BOLD


class SeatLabels:
    def __init__(
        self,
        match: SnakeMatch,
        region: Region,
        board: Rect,
        own: tuple[int, ...],
        context: ViewContext,
    ) -> None:
        self._match, self._region, self._own, self._offline = match, region, own, context.offline
        self._you = () if context.is_watched else own
        count = len(match.seats)
        above = count if count < _MOST_IN_A_ROW else (count + 1) // 2
        space = board.width // above
        self._has_lengths = space >= _LEAST_NAME + _WIDEST_LENGTH
        self._places = [
            Rect(
                board.x + seat % above * space,
                board.y - 1 if seat < above else board.bottom,
                space,
                1,
            )
            for seat in range(count)
        ]
        self._shown: dict[int, StyledText] = {}

    def draw(self, match: SnakeMatch) -> None:
        self._match = match
        for seat in range(len(self._places)):
            if self._shown.get(seat) != (state := self._state_of(seat)):
                self._shown[seat] = state
                self._draw_seat(seat, state)

    def _state_of(self, seat: int) -> StyledText:
        match = self._match
        if match.has_place(seat):
            place = match.place_in_words(seat)
            return place, GOOD if place == ordinal(1) else MUTED
        if seat in self._offline:
            return "offline" if self._has_lengths else "away", BAD
        return f"{len(match.snakes[seat].body)} long" if self._has_lengths else "", PLAIN

    def _draw_seat(self, seat: int, state: StyledText) -> None:
        region, place, (words, style) = self._region, self._places[seat], state
        (name, _, _, team), number = self._match.seats[seat], str(seat + 1)
        colour = colour_of_seat(seat, team)
        # A rival's number is on its snake's head. A name such as "Bot 3" has the number already.
        if seat not in self._own and not name.endswith(f" {number}"):
            name = f"#{number} {name}"
        if (seat,) == self._you:
            name += " (you)" * (width(f" {name} (you) ") + _WIDEST_LENGTH <= place.width)
        if team and not region.look.coloured:
            name = f"{self._match.side_name(seat)[0]} {name}"
        if self._has_lengths:
            name = f" {fit(name, place.width - _WIDEST_LENGTH - 2).rstrip()} "
            words, reserved = f" {words} ", _WIDEST_LENGTH
        else:
            words = words and f" {words}"
            name, reserved = fit(name, place.width - 1 - len(words)).rstrip(), len(words)
        chip = region.look.painted(colour)
        if not self._match.is_in(seat) or not (region.look.coloured or seat in self._own):
            chip = Style(colour)
        region.move(place.x, place.y).colour(MUTED).symbols("─" * place.width)
        region.move(place.centre(width(name) + reserved, 1).x, place.y)
        region.styled([(name, chip), (words, style)])
