"""What a well can be asked to do. A puzzle's rules and the bot's search both count by this."""

from typing import Literal, NamedTuple

from arcade.games.tetris.rules.scoring import LineClear

GoalKind = Literal["lines", "dig", "spin", "perfect"]


class Goal(NamedTuple):
    """By its kind, `rows` are those to clear, the lowest ones, a T-spin's, or the stack's."""

    kind: GoalKind
    rows: int  # 0 once it is met

    def after(self, clear: LineClear) -> "Goal":
        kind, rows = self
        if kind == "lines":
            rows = max(rows - len(clear.rows), 0)
        elif kind == "dig":
            rows -= sum(y < rows for y in clear.rows)
        elif kind == "perfect":
            rows = 0 if clear.perfect else max(rows - len(clear.rows), 1)
        elif clear.spin == "full" and len(clear.rows) >= rows:
            rows = 0
        return Goal(kind, rows)
