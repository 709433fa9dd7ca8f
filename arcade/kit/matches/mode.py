"""Modes for two to eight seats. They get a ladder against bots, and a host's rooms and league."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from arcade.core.errors import UsageError
from arcade.draw.look import ACCENT, BAD, BOLD, GOOD
from arcade.kit.game import AutoPlayer
from arcade.kit.keys import Keymap
from arcade.kit.matches.match import LEAVE, Match, SeatedAutoPlayer, from_seat
from arcade.kit.matches.options import BOT_LEVEL, BOTS, PLAYERS, TEAM_COUNT, LocalSeatsOption
from arcade.kit.matches.scoring import MatchScoring
from arcade.kit.matches.series import series_of
from arcade.kit.matches.table import match_columns
from arcade.kit.mode import Clock, Controls, Mode
from arcade.kit.options import Option
from arcade.kit.result import Ending, OtherRound, ResultContents, Summary
from arcade.kit.scoring import Scoring
from arcade.kit.setup import SEATS, GameSetup, Options, Seat


class MatchMode(Mode):
    """A mode whose games are matches. Its options must include a bot level and BOTS.

    A subclass must define `seat_bot` and `seat_summary`, besides what every mode defines.
    """

    @abstractmethod
    def start(self, setup: GameSetup) -> Match: ...

    @abstractmethod
    def seat_bot(self, seed: int, seat: int, level: int) -> AutoPlayer[Any]:
        """The bot for one seat. It is given that seat's `playfield`."""

    @abstractmethod
    def seat_summary(self, game: Any, seat: int) -> Summary:
        """One seat's figures, for the table of results. A narrow table drops the last first."""

    handicap = ""  # What a handicap reduces, such as "garbage". With "", there are no handicaps.
    shared_keymap: Keymap | None = None  # for two people at one keyboard

    clock: Clock = "hides in a pause"
    scoring: Scoring | None = MatchScoring()
    race = None

    @property
    def bot_level(self) -> Option[int]:
        return next(option for option in self.options if option.name == BOT_LEVEL.name)

    @property
    def bot_levels(self) -> Sequence[int]:
        return self.bot_level.choices

    def controls(self, setup: GameSetup) -> Controls:
        seats = setup.seats or _local_seats(setup)
        keymap = self.shared_keymap if _shares_a_keyboard(setup) else None

        def bots() -> list[AutoPlayer[Any]]:
            return [
                SeatedAutoPlayer(self.seat_bot(setup.seed, number, seat.level), number)
                for number, seat in enumerate(seats)
                if seat.is_a_bot
            ]

        return Controls(keymap or self.keymap, self.help, seats, bots)

    def actions(self, setup: GameSetup) -> Sequence[str]:
        return [
            from_seat(number, action)
            for number, seat in enumerate(self.controls(setup).seats)
            for action in (*self.keymap.actions, *([] if seat.is_a_bot else [LEAVE]))
        ]

    def checked(self, options: Options) -> Options:
        options = super().checked(options)
        seats = PLAYERS.of(options) + BOTS.of(options)
        if seats not in SEATS:
            raise UsageError(f"a match has {SEATS[0]} to {SEATS[-1]} seats, not {seats}")
        if seats <= (teams := TEAM_COUNT.of(options)):
            raise UsageError(f"{teams} teams need more than {seats} seats; add bots")
        return options

    def labels(self, setup: GameSetup) -> list[str]:
        return ["in rooms"] if setup.seats else super().labels(setup)

    def describe(self, setup: GameSetup) -> list[str]:
        """Who plays comes first, as in "3 bots, level 12"."""
        if setup.seats:
            return self.labels(setup)
        words, options = super().describe(setup)[::-1], setup.options
        if _shares_a_keyboard(setup) and BOTS.of(options) == BOTS.usual:
            # "2 players" alone would read as a game without bots.
            place = words.index(PLAYERS.phrase(PLAYERS.of(options))) + 1
            words.insert(place, BOTS.phrase(BOTS.usual))
        return words

    def next_round(self, setup: GameSetup, game: Match) -> GameSetup:
        """The next match of this series, or the first match of a new series."""
        series = series_of(setup, game)
        return setup._replace(wins=tuple(series.wins) if series and not series.is_decided else ())

    def result(self, ending: Ending) -> ResultContents:
        """The result of any match. A subclass puts its own figures before these figures."""
        match: Match = ending.game
        series, has_won = series_of(ending.setup, match), ending.status.outcome == "won"
        is_shared = _shares_a_keyboard(ending.setup)
        contents = ResultContents(
            shows_the_ranked_figure=False, table=match_columns(self.seat_summary, match)
        )
        if series:
            style = GOOD if series.is_decided and has_won else ACCENT
            contents = contents._replace(notes=[(series.in_words(), style)])
        elif len(ending.outcomes) > 1:
            won = f"{ending.outcomes.count('won')} of {len(ending.outcomes)}"
            contents = contents._replace(
                figures=[("Player 1 won" if is_shared else "Rounds won", won)]
            )
        if is_shared:
            title = match.who_won()
            facts = ["Two-player games are not ranked"]
            return contents._replace(victory=title, defeat=title, headline=(), facts=facts)
        if match.has_teams or not has_won:
            contents = contents._replace(headline=[(match.who_won(), BOLD if has_won else BAD)])
        if has_won and (not series or series.is_decided):
            contents = contents._replace(other_round=self._next_level(ending.setup))
        return contents

    def _next_level(self, setup: GameSetup) -> OtherRound | None:
        level = BOT_LEVEL.of(setup.options) + 1
        harder = setup._replace(options={**setup.options, BOT_LEVEL.name: level}, wins=())
        return (
            OtherRound("l", f"play level {level}", f"level {level}", harder)
            if level in self.bot_levels
            else None
        )


def room_options(mode: MatchMode) -> list[Option[Any]]:
    return [option for option in mode.options if not isinstance(option, LocalSeatsOption)]


def _shares_a_keyboard(setup: GameSetup) -> bool:
    return not setup.seats and PLAYERS.of(setup.options) > 1


def _local_seats(setup: GameSetup) -> tuple[Seat, ...]:
    is_shared = _shares_a_keyboard(setup)
    people = [Seat("Player 1"), Seat("Player 2")] if is_shared else [Seat(setup.player)]
    bots, first = BOTS.of(setup.options), len(people) + 1
    names = ["Bot"] if bots == 1 else [f"Bot {first + count}" for count in range(bots)]
    seats = [*people, *[Seat(name, BOT_LEVEL.of(setup.options)) for name in names]]
    # Teams are made of neighbouring seats, so the two people are on the same team.
    if teams := TEAM_COUNT.of(setup.options):
        for number, seat in enumerate(seats):
            seats[number] = seat._replace(team=1 + number * teams // len(seats))
    return tuple(seats)
