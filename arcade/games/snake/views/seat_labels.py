"""Who is in the match, set into the border: each name in its snake's colour, and its length."""

from arcade.draw.look import BAD, GOOD, MUTED, PLAIN, Style, StyledText
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, ordinal, width
from arcade.games.snake.rules.match import SnakeMatch
from arcade.games.snake.views.cells import colour_of_seat

_MOST_IN_A_ROW = 4
_WIDEST_LENGTH = len(" 100 long ")
_LEAST_NAME = len(" Bot 8 ")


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

    def draw(self) -> None:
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
            return "offline" if self._has_lengths else "off", BAD
        return f"{len(match.snakes[seat].body)} long" if self._has_lengths else "", PLAIN

    def _draw_seat(self, seat: int, state: StyledText) -> None:
        region, place, (words, style) = self._region, self._places[seat], state
        (name, _, _, team), number = self._match.seats[seat], str(seat + 1)
        colour = colour_of_seat(seat, team)
        if not name.endswith(f" {number}"):  # as "Bot 3" does. The number is on its snake's head
            name = f"{number}:{name}"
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
