"""Versus as a match: in a room, or against several bots."""

from collections import Counter

from arcade.core.game import Figures
from arcade.games.definition import Mode, Seating, Summary
from arcade.games.match import SeatedAutoPlayer
from arcade.games.tetris import figure_help, summary
from arcade.games.tetris.bots.stacker import SeatBot, StackerBot
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.games.tetris.views.match import TetrisMatchView

_HELP = (
    "Be the last one standing. All get the same pieces. Two, three and four lines send 1, 2 and 4"
    " rows of garbage to the opponent who has been sent the fewest; T-spins and combos send more."
    " The meter beside a well shows the garbage waiting for it: attack to cancel it, or after half"
    " a second it rises under a piece that clears nothing, eight rows at most. After three minutes"
    " every well is sent rows that cannot be cancelled, at a rising pace."
)


def _summary(match: TetrisMatch, ms: int, own_best: Figures) -> Summary:
    well = match.wells[0]
    return [("Rows sent", str(well.figures["sent"])), *summary.of_a_well(well, ms, own_best)]


def _too_fast(figures: Figures, actions: list[str], ms: int) -> bool:
    drops = Counter(action for action in actions if action.endswith(" drop"))
    return summary.is_too_fast(max([figures["pieces"], *drops.values()]), ms)


def in_place_of(duel: Mode) -> Mode:
    return duel._replace(
        help=_HELP,
        start=lambda setup: TetrisMatch(setup.seed, setup.seats),
        view=TetrisMatchView,
        figure_help=figure_help.MATCH,
        summary=_summary,
        highlights=None,
        bot=lambda setup: SeatedAutoPlayer(StackerBot(), 0),
        rival=None,
        rival_actions=(),
        too_fast=_too_fast,
        seating=Seating(duel.keymap.actions, SeatBot, has_handicap=True),
        refine=None,
    )
