"""Who is in the match, set into the board's border."""

from arcade.draw.look import BAD, BOLD, GOOD, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, ordinal, width
from arcade.games.snake.rules.match import SnakeMatch
from arcade.games.snake.views.cells import SEAT_COLOURS, solid

_MOST_IN_A_ROW = 4
_FIGURE_WIDTH = 3  # a length, or a place such as "2nd"; "draw" spills into the gap after it
_OFFLINE = "off"
_LEAST_SPACE_FOR_MARGINS = 16  # columns for one label


class SeatLabels:
    def __init__(
        self,
        match: SnakeMatch,
        region: Region,
        board: Rect,
        own: tuple[int, ...],
        offline: frozenset[int],
    ) -> None:
        self._match, self._region, self._own, self._offline = match, region, own, offline
        count = len(match.seats)
        above = count if count < _MOST_IN_A_ROW else (count + 1) // 2
        space = board.width // above
        self._margin = " " if space >= _LEAST_SPACE_FOR_MARGINS else ""
        # Beside its name a label has the seat's number, a space, the figure and five margins.
        around = 1 + 1 + _FIGURE_WIDTH + 5 * len(self._margin)
        self._labels: list[tuple[int, int, str]] = []
        for seat, (name, *_) in enumerate(match.seats):
            name = fit(name, space - around - 1).rstrip()
            y = board.y - 1 if seat < above else board.bottom
            x = board.x + seat % above * space + (space - 1 - around - width(name)) // 2
            self._labels.append((x, y, name))
        self._shown: dict[int, str] = {}

    def draw(self) -> None:
        match = self._match
        for seat, snake in enumerate(match.snakes):
            has_place = match.has_place(seat)
            figure = match.place_in_words(seat) if has_place else str(len(snake.body))
            if seat in self._offline and not has_place:
                figure = _OFFLINE
            if self._shown.get(seat) != figure:
                self._shown[seat] = figure
                self._draw_seat(seat, figure)

    def _draw_seat(self, seat: int, figure: str) -> None:
        region, margin, (x, y, name) = self._region, self._margin, self._labels[seat]
        chip, words = solid(SEAT_COLOURS[seat], region.look), BOLD if seat in self._own else PLAIN
        if not self._match.is_in(seat):
            chip, words = Style(SEAT_COLOURS[seat]), MUTED
        elif seat in self._own:
            words = chip
        elif not region.look.coloured:
            chip = BOLD
        region.move(x, y).colour(PLAIN).text(margin)
        region.colour(chip).text(f"{margin}{seat + 1}{margin}")
        region.colour(words).text(f"{margin}{name} ")
        style = GOOD if figure == ordinal(1) else PLAIN if self._match.is_in(seat) else MUTED
        if figure == _OFFLINE:
            style = BAD
        region.colour(style).text(figure.ljust(_FIGURE_WIDTH) + margin)
