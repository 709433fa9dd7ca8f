"""A series: matches follow each other until a side has won enough of them.

Each match is a separate game. Its setup holds the wins so far, so that a resumed match knows the
score of the series.
"""

from typing import NamedTuple

from arcade.kit.matches.match import Match
from arcade.kit.matches.options import SERIES
from arcade.kit.setup import GameSetup


class Series(NamedTuple):
    first_to: int
    wins: list[int]  # by seat; every seat of a team has the team's wins
    match: Match

    @property
    def is_decided(self) -> bool:
        return max(self.wins) >= self.first_to

    @property
    def is_under_way(self) -> bool:
        return any(self.wins) and not self.is_decided

    def in_words(self) -> str:
        """Such as "ada leads 2-1". After the first two sides, sides with no win are left out."""
        sides = sorted(self.match.sides, key=lambda side: -self.wins[side[0]])
        first, second = sides[:2]
        leader, ending = self.match.side_name(first[0]), "s"
        if self.wins[first[0]] == self.wins[second[0]] and self.match.are_bots([*first, *second]):
            leader, ending = "The bots", ""
            sides = [first, *[side for side in sides if not self.match.are_bots(side)]]
        wins = [self.wins[side[0]] for side in sides]
        score = "-".join(map(str, [*wins[:2], *filter(None, wins[2:])]))
        if self.is_decided:
            return f"{leader} win{ending} the series {score}"
        if not wins[0]:
            return f"First to {self.first_to}"
        lead = "Tied at" if wins[0] == wins[1] else f"{leader} lead{ending}"
        return f"{lead} {score}, first to {self.first_to}"


def series_of(setup: GameSetup, game: object) -> Series | None:
    """The series that a game is a part of, with that game counted once it is over."""
    if not isinstance(game, Match) or SERIES.name not in setup.options:
        return None
    wins = list(setup.wins or [0] * len(game.seats))
    # Every bot that outlasts all the people gets a win.
    has_outlasted_people = game.is_over and game.are_bots(game.leaders)
    for seat in game.leaders if has_outlasted_people else game.winners:
        wins[seat] += 1
    return Series(SERIES.of(setup.options), wins, game)
