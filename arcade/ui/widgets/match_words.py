"""What is said of a match's seats and its result."""

from arcade.games.match import Match


def who_won(match: Match) -> str:
    leaders = [match.seats[seat] for seat in match.leaders]
    if len(leaders) == 1:
        return f"{leaders[0].name} wins"
    return "The bots win" if all(seat.level for seat in leaders) else "A draw"


def places(match: Match) -> list[tuple[str, str]]:
    """Each with a name, the first first."""
    seats = sorted(range(len(match.seats)), key=match.place_of)
    return [(match.place_in_words(seat), match.seats[seat].name) for seat in seats]


def who_is_offline(match: Match, offline: frozenset[int]) -> str:
    """Of those who are still in. Empty if nobody is."""
    names = [match.seats[seat].name for seat in match.living if seat in offline]
    if len(names) > 1:
        return f"{len(names)} are offline"
    return f"{names[0]} is offline" if names else ""
