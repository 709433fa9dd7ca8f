"""What is said of a Tetris game once it is over."""

from arcade.core.game import Figures
from arcade.draw.text import stopwatch
from arcade.games.definition import ChartedFigure, Summary
from arcade.games.tetris.modes import SPRINT_LINES, SprintWell, Versus
from arcade.games.tetris.rules.well import Well

_MOST_PIECES_A_SECOND = 12
_FEWEST_PIECES_JUDGED = 10
_CLEARS = {"tetrises": "Tetrises", "t_spins": "T-spins", "perfect_clears": "Perfect clears"}

PACE = ChartedFigure(
    "Pieces a second", lambda figures, ms: 1000 * figures["pieces"] / max(ms, 1), 2
)
FAULTS = ChartedFigure("Faults", lambda figures, ms: figures["faults"])


def is_too_fast(pieces: int, ms: int) -> bool:
    return pieces >= _FEWEST_PIECES_JUDGED and 1000 * pieces > _MOST_PIECES_A_SECOND * ms


def of_a_well(well: Well, ms: int, own_best: Figures) -> Summary:
    figures = well.figures
    return [
        ("Lines", str(figures["lines"])),
        ("Pieces", str(figures["pieces"])),
        ("Pieces/s", f"{PACE.value(figures, ms):.2f}"),
        ("Keys/piece", f"{figures['keys'] / max(figures['pieces'], 1):.1f}"),
        ("Faults", str(figures["faults"])),
        *[(label, str(figures[name])) for name, label in _CLEARS.items() if figures[name]],
    ]


def splits(sprint: SprintWell, length: int, own_best: Figures) -> Summary:
    rows, step = [], 10 if sprint.goal <= SPRINT_LINES else 20  # ten rows would not fit
    for lines in range(step, sprint.goal + 1, step):
        ms, best = sprint.figures.get(f"ms_to_{lines}"), own_best.get(f"ms_to_{lines}")
        if ms is not None:
            lead = "" if best is None else f"  {(ms - best) / 1000:+.3f}"
            rows.append((f"{lines} lines", stopwatch(ms) + lead))
    return rows


def attacks(game: Versus, ms: int, own_best: Figures) -> Summary:
    def a_minute(well: Well) -> str:
        return f"{60_000 * well.figures['sent'] / max(ms, 1):.1f} rows a minute"

    return [("You sent", a_minute(game.player)), ("Bot sent", a_minute(game.rival))]
