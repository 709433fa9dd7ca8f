"""Survival: last as long as possible while garbage comes at a steady rate."""

from arcade.games.tetris.modes.common import (
    ATTACK_HELP,
    DETAILS_HELP,
    FAULTS,
    LINES_HELP,
    PACE,
    ModernTetrisMode,
    TetrisScoring,
    tetris_review,
)
from arcade.games.tetris.rules.garbage import GarbageWell, WaitingGarbage
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.modern import SoloTetrisView, attack_per_minute, pace_ms
from arcade.games.tetris.views.panel import PanelLine
from arcade.kit import BY_ENDURANCE, Ending, GameSetup, Option, ResultContents, Rng, earliest

_USUAL_ATTACK = 20
_ATTACK = Option(
    "attack",
    f"in survival, how many rows of garbage come per minute (default: {_USUAL_ATTACK})",
    _USUAL_ATTACK,
    (5, 10, _USUAL_ATTACK, 30, 45, 60, 90, 120),
    allowed=range(1, 301),
    caption="Garbage/min",
    label="{} rows per minute",
    effect="How many rows of garbage you are sent per minute.",
)
_ATTACK_SIZES = (1, 1, 2, 2, 4)
_SIZES_STREAM = 2
# After this long, garbage rises without a lock. Otherwise placing no pieces would last longest.
LONGEST_WAIT_MS = 4000


class SurvivalWell(GarbageWell):
    def __init__(self, seed: int, rows_a_minute: int) -> None:
        super().__init__(seed)
        self._rows_a_minute, self._sizes = rows_a_minute, Rng(seed, _SIZES_STREAM)
        self._rows_dealt = 0
        self._coming = self._next_attack()

    def due(self) -> int | None:
        overdue_ms = self.waiting[0].ms + LONGEST_WAIT_MS if self.waiting else None
        due = super().due()
        return None if due is None else earliest([due, self._coming.ms, overdue_ms])

    def tick(self) -> None:
        now = self.due()
        if now == super().due():
            super().tick()
        elif now == self._coming.ms:
            self.waiting.append(self._coming)
            self._coming = self._next_attack()
        elif now:
            self._rise(now)
            self.lift_the_piece(now)

    def _next_attack(self) -> WaitingGarbage:
        rows = self._sizes.choice(_ATTACK_SIZES)
        self._rows_dealt += rows
        ms = 60_000 * self._rows_dealt // self._rows_a_minute
        return WaitingGarbage(ms, rows, 0, self._holes.next())


class SurvivalView(SoloTetrisView[SurvivalWell]):
    def standing(self, ms: int) -> list[PanelLine]:
        score, best = self.score_and_best()
        attack = PanelLine("Attack/min", attack_per_minute(self.game, pace_ms(self.game, ms)))
        return [self.time_line(ms), best, score, attack, self.lines_line()]


class SurvivalMode(ModernTetrisMode):
    name = "survival"
    poster = posters.SURVIVAL
    blurb = "last as long as you can under a stream of garbage"
    help = (
        "A bar on your wall shows garbage that is on its way. Cancel it by clearing two or more"
        " lines at once, or with T-spins and combos. Otherwise it rises when you place a piece that"
        " clears nothing, or after four seconds."
    )
    view = SurvivalView
    options = (_ATTACK,)
    clock = "hides in a pause"
    scoring, race = TetrisScoring(BY_ENDURANCE, (PACE, FAULTS)), None
    review = tetris_review(for_points=False)
    figure_help = (
        ("Best", "the longest game with these options"),
        ATTACK_HELP,
        LINES_HELP,
        *DETAILS_HELP,
    )

    def start(self, setup: GameSetup) -> SurvivalWell:
        return SurvivalWell(setup.seed, _ATTACK.of(setup.options))

    def result(self, ending: Ending) -> ResultContents:
        contents, attack = super().result(ending), attack_per_minute(ending.game, ending.ms or 1)
        return contents._replace(figures=[("Attack/min", attack), *contents.figures])


MODE = SurvivalMode()
