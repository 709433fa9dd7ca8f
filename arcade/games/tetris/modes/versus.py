"""Versus: a match, against bots or in a room."""

from collections import Counter
from collections.abc import Sequence

from arcade.games.tetris.bots.ladder import SKILLS, LadderBot
from arcade.games.tetris.bots.modern import ModernTetrisBot
from arcade.games.tetris.engines.opponent import ENGINE, ENGINE_AS_OPPONENT
from arcade.games.tetris.modes.common import (
    ATTACK_HELP,
    BACK_TO_BACK_HELP,
    FAULTS,
    FINESSE,
    PACE,
    TOO_FAST,
    is_too_fast,
    summary_of,
    tetris_review,
)
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.games.tetris.rules.old_duel import RIVAL, Rules1BotDuel
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.settings import COACH, MODERN_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.match import TetrisMatchView, match_figures
from arcade.games.tetris.views.modern import attack_per_minute
from arcade.kit import (
    BOLD,
    BOT_LEVEL,
    BOTS,
    BY_LADDER,
    BY_SECOND_LADDER,
    BY_TIME,
    LEAVE,
    SERIES,
    TEAM_COUNT,
    AutoPlayer,
    Controls,
    Ending,
    GameSetup,
    MatchMode,
    MatchScoring,
    Mode,
    Options,
    PlayedGame,
    Ranking,
    ResultContents,
    Seat,
    SeatedAutoPlayer,
    Summary,
    UsageError,
    bot_level_up_to,
    from_seat,
)

_LEAST_PACE_PERCENT = 85
# Stored matches keep their rank by the pace that they were played at. Only these levels could slow.
_PIECE_MS_OF_RULES_2 = {16: 400, 17: 370, 18: 340, 19: 315, 20: 290}
_BOT_LEVEL = bot_level_up_to(
    max(SKILLS),
    notes={
        level: f"Bot: {1000 / skill.piece_ms:.1f} pieces/s, {skill.attack} attack/min"
        for level, skill in SKILLS.items()
    },
)


def _drops(actions: list[str]) -> Counter[str]:
    """Count each seat's hard drops. The keys are logged actions, such as "2 drop"."""
    return Counter(action for action in actions if action.endswith(" drop"))


def _is_an_old_duel(setup: GameSetup) -> bool:
    is_a_duel_with_ours = BOTS.of(setup.options) == 1 and not ENGINE.of(setup.options)
    return setup.rules == 1 and not setup.seats and is_a_duel_with_ours


def _were_bots_slowed(played: PlayedGame) -> bool:
    """Whether the bots played below their level's pace, as they do on a busy host.

    Only the bot that placed the most pieces is judged, because it played until the end.
    """
    level = BOT_LEVEL.of(played.setup.options)
    piece_ms = SKILLS[level].piece_ms if played.setup.rules > 2 else _PIECE_MS_OF_RULES_2.get(level)
    if not piece_ms:
        return False
    drops = _drops(played.actions)
    del drops[from_seat(0, "drop")]
    return (max(drops.values(), default=0) + 2) * piece_ms * 100 < played.ms * _LEAST_PACE_PERCENT


class _VersusScoring(MatchScoring):
    def ranking_for(self, setup: GameSetup) -> Ranking:
        is_against_an_engine = ENGINE.of(setup.options) and not setup.seats
        return BY_TIME if is_against_an_engine else super().ranking_for(setup)

    def why_unranked(self, played: PlayedGame) -> str:
        if ENGINE.of(played.setup.options):
            return "an outside engine played"
        if (why := super().why_unranked(played)) or played.setup.seats:
            return why
        # Every seat is judged, or a forged log could have its bot top out at once.
        if is_too_fast(
            max([played.figures["pieces"], *_drops(played.actions).values()]), played.ms
        ):
            return TOO_FAST
        if _were_bots_slowed(played):
            return "the bots played too slowly, as they do on a busy host"
        return ""


class TetrisVersusMode(MatchMode):
    name = "versus"
    poster = posters.VERSUS
    blurb = "clear lines to bury up to seven bots in garbage"
    help = (
        "Be the last player left. Clearing two, three or four lines at once sends 1, 2 or 4 rows of"
        " garbage to an opponent. T-spins and combos send more. A bar on your wall shows garbage"
        " that is on its way to you. Attack to cancel it, or it rises when you next place a piece"
        " that clears nothing. After three minutes, everybody gets garbage that nothing cancels."
    )
    keymap = MODERN_KEYS
    view = TetrisMatchView
    rules = 3  # Rules 2 differ only in their bots, and so in their ladder.
    options = (_BOT_LEVEL, BOTS, TEAM_COUNT, SERIES, ENGINE)
    switches = (COACH,)
    technique = FINESSE
    review = tetris_review(for_points=False)
    scoring = _VersusScoring(ladders={2: BY_LADDER, 3: BY_SECOND_LADDER}, charts=(PACE, FAULTS))
    outside_opponent = ENGINE_AS_OPPONENT
    handicap = "garbage"
    figure_help = (
        ("Rows sent", "rows of garbage sent to opponents, after cancelling your own"),
        ATTACK_HELP,
        BACK_TO_BACK_HELP,
        ("Pieces/s", "pieces placed per second"),
        ("Best win", "the highest level of bot that anybody has beaten with these options"),
        ("Handicap", "the part of every attack that reaches you"),
        ("Target", "the opponent whom your next attack will hit"),
        ("Names", "in a small window, the number beside a name is the height of that stack"),
    )

    def start(self, setup: GameSetup) -> TetrisMatch:
        kind = Rules1BotDuel if _is_an_old_duel(setup) else TetrisMatch
        return kind(setup.seed, self.controls(setup).seats)

    def controls(self, setup: GameSetup) -> Controls:
        if not ENGINE.of(setup.options):
            return super().controls(setup)
        seats = setup.seats or (Seat(setup.player), Seat("Engine", self.bot_levels[-1]))
        return Controls(self.keymap, self.help, seats)

    def actions(self, setup: GameSetup) -> Sequence[str]:
        """Unlike one of our bots, an engine can give up its seat."""
        if _is_an_old_duel(setup):
            return [prefix + action for prefix in ("", RIVAL) for action in self.keymap.actions]
        seats = self.controls(setup).seats if ENGINE.of(setup.options) else ()
        return [*super().actions(setup), *[from_seat(seat, LEAVE) for seat in range(len(seats))]]

    def checked(self, options: Options) -> Options:
        given = Mode.checked(self, options)
        if ENGINE.of(given) and given.keys() - {ENGINE.name, SERIES.name}:
            raise UsageError("an engine is the one opponent, so it takes no level and no bots")
        return super().checked(given)

    def seat_bot(self, seed: int, seat: int, level: int) -> AutoPlayer[Well]:
        return LadderBot(seed, seat, level)

    def bot(self, seed: int) -> SeatedAutoPlayer:
        return SeatedAutoPlayer(ModernTetrisBot(), 0)

    def result(self, ending: Ending) -> ResultContents:
        contents, well = super().result(ending), ending.game.wells[0]
        ms = max(well.ended_ms or ending.ms, 1000)
        own = [("Attack/min", attack_per_minute(well, ms)), *summary_of(well, ms)]
        contents = contents._replace(figures=[*own, *contents.figures])
        if not ENGINE.of(ending.setup.options) or ending.status.outcome != "won":
            return contents
        trouble = ending.opponents_trouble  # There is no record to compare the win with.
        headline = [(trouble[0].upper() + trouble[1:], BOLD)] if trouble else []
        return contents._replace(headline=headline, other_round=None)

    def seat_summary(self, game: TetrisMatch, seat: int) -> Summary:
        well = game.wells[seat]
        return match_figures(well, max(well.ended_ms, 1000))


MODE = TetrisVersusMode()
