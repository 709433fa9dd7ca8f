"""Versus: a match, against bots or in a room."""

from collections import Counter
from collections.abc import Sequence

from arcade.core.game import AutoPlayer, Figures
from arcade.core.setup import GameSetup
from arcade.games.engine import EngineBot, EngineLink
from arcade.games.match import SeatedAutoPlayer, from_seat
from arcade.games.modes import MatchMode, Summary
from arcade.games.options import BOT_LEVEL, BOTS, ENGINE, SERIES, TEAM_COUNT, bot_level_up_to
from arcade.games.tetris.bots.modern import ModernTetrisBot, TetrisMatchBot
from arcade.games.tetris.bots.pace import SKILLS
from arcade.games.tetris.modes.common import (
    FAULTS,
    FINESSE,
    PACE,
    is_too_fast,
    summary_of,
    tetris_reviewer,
)
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.games.tetris.rules.old_duel import RIVAL, Rules1BotDuel
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.settings import COACH, MODERN_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.match import TetrisMatchView

_LEAST_PACE_PERCENT = 85


def _drops(actions: list[str]) -> Counter[str]:
    """Each seat's count."""
    return Counter(action for action in actions if action.endswith(" drop"))


def _is_an_old_duel(setup: GameSetup) -> bool:
    is_a_duel_with_ours = BOTS.of(setup.options) == 1 and not ENGINE.of(setup.options)
    return setup.rules == 1 and not setup.seats and is_a_duel_with_ours


class TetrisVersusMode(MatchMode):
    name = "versus"
    poster = posters.VERSUS
    blurb = "you against one to seven bots"
    help = (
        "Be the last one standing. All get the same pieces. Two, three and four lines send 1, 2 and"
        " 4 rows of garbage to the opponent who has been sent the fewest; T-spins and combos send"
        " more. A bar on a well's wall shows the garbage waiting for it: attack to cancel it, or"
        " after half a second it rises under a piece that clears nothing, eight rows at most. After"
        " three minutes every well is sent rows that cannot be cancelled, at a rising pace."
    )
    keymap = MODERN_KEYS
    view = TetrisMatchView
    rules = first_ladder_rules = 2
    options = (bot_level_up_to(max(SKILLS)), BOTS, TEAM_COUNT, SERIES, ENGINE)
    switches = (COACH,)
    technique = FINESSE
    reviewer = tetris_reviewer(for_points=False)
    charts = (PACE, FAULTS)
    has_handicap = True
    figure_help = (
        ("Sent", "rows of garbage sent to opponents, after cancelling your own"),
        ("/min", "those rows a minute"),
        ("Pcs/s", "pieces a second. Beside you stands the opponent whom your next attack will hit"),
        ("Best", "the highest level of bot that anybody has beaten with these options"),
        ("Alive", "how many are still in"),
        ("!name", "has sent you garbage"),
        ("name +4", "has just been sent four rows by you"),
        ("name 12", "has no room for a board, and a stack 12 rows high"),
        ("name ally", "is on your team. Your attacks go only to the other teams"),
        ("Garbage", "with a handicap, the part of every attack that reaches you"),
    )

    def start(self, setup: GameSetup) -> TetrisMatch:
        kind = Rules1BotDuel if _is_an_old_duel(setup) else TetrisMatch
        return kind(setup.seed, self.seats(setup))

    def actions(self, setup: GameSetup) -> Sequence[str]:
        if _is_an_old_duel(setup):
            return [prefix + action for prefix in ("", RIVAL) for action in self.keymap.actions]
        return super().actions(setup)

    def seat_bot(self, seed: int, seat: int, level: int) -> AutoPlayer[Well]:
        if level not in SKILLS:
            return TetrisMatchBot(seed, seat, level)
        from arcade.games.tetris.bots.strong import SearchingBot

        return SearchingBot(seed, seat, level)

    def engine_bot(self, link: EngineLink, seed: int, seat: int) -> EngineBot:
        from arcade.games.tetris.bots.engine import ProtocolBot

        return ProtocolBot(link, seed, seat)

    def bot(self, seed: int) -> SeatedAutoPlayer:
        return SeatedAutoPlayer(ModernTetrisBot(), 0)

    def summary(self, game: TetrisMatch, ms: int) -> Summary:
        well = game.wells[0]
        return [("Rows sent", str(well.figures["sent"])), *summary_of(well, well.ended_ms or ms)]

    def seat_summary(self, game: TetrisMatch, seat: int) -> Summary:
        well = game.wells[seat]
        pace = 1000 * well.figures["pieces"] / max(well.ended_ms, 1000)
        sent, lines = well.figures["sent"], well.figures["lines"]
        return [("Sent", str(sent)), ("Lines", str(lines)), ("Pcs/s", f"{pace:.1f}")]

    def is_too_fast(self, figures: Figures, actions: list[str], ms: int) -> bool:
        """Judge every seat, or a forged log could have its bot top out at once."""
        return is_too_fast(max([figures["pieces"], *_drops(actions).values()]), ms)

    def were_bots_slowed(self, setup: GameSetup, actions: list[str], ms: int) -> bool:
        """The bot that placed most pieces was in to the end, so it shows their pace."""
        level = BOT_LEVEL.of(setup.options)
        if level not in SKILLS:
            return False
        drops = _drops(actions)
        del drops[from_seat(0, "drop")]
        piece_ms, _ = SKILLS[level]
        return (max(drops.values(), default=0) + 2) * piece_ms * 100 < ms * _LEAST_PACE_PERCENT


MODE = TetrisVersusMode()
