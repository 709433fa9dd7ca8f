"""Snake in a region. A step repaints the snake's two ends, never its length."""

from collections import deque
from itertools import islice

from arcade.core.game import Cell
from arcade.draw.field import Field, largest_scale
from arcade.draw.look import ACCENT, GOOD, Look, Style
from arcade.draw.region import Rect, Tile
from arcade.draw.text import duration
from arcade.draw.view import View
from arcade.games.snake.arena import HEADINGS
from arcade.games.snake.rules import Snake

_HEADER_WIDTH = 52
_FRAME_MS = 50
_DEATH_FRAMES = 10
_ARROWS = {"left": "◄ ", "right": " ►", "up": "▲ ", "down": "▼ "}
# By the sides that a cell of the body joins, in the order of HEADINGS.
_SPINES = {
    "left right": "─",
    "up down": "│",
    "left up": "┘",
    "left down": "┐",
    "right up": "└",
    "right down": "┌",
}


def _spine(sides: str, scale: int) -> Tile:
    """A line along the body, without which a coiled snake is a blot."""
    left, right, up, down = (side in sides for side in HEADINGS)
    above, below = (f"{' │'[joined]:>{scale}}{'':{scale}}" for joined in (up, down))
    middle = " ─"[left] * (scale - 1) + _SPINES[sides] + " ─"[right] * scale
    return Tile(
        (*[above] * ((scale - 1) // 2), middle, *[below] * (scale // 2)), Style("moss", "green")
    )


def _marked(pair: str, scale: int, style: Style) -> Tile:
    rows = [" " * 2 * scale] * scale
    rows[(scale - 1) // 2] = pair.center(2 * scale)
    return Tile(tuple(rows), style)


def _fruit(look: Look, scale: int) -> Tile:
    style = Style("red", bold=True)
    if scale == 1:
        return Tile.solid(look, "red", 1) if look.coloured else Tile(("()",), style)
    middle = "█" * (2 * scale - 2)
    return Tile((f"▄{middle}▄", *[f"█{middle}█"] * (scale - 2), f"▀{middle}▀"), style)


def _tiles(look: Look, scale: int) -> dict[str, Tile]:
    tiles = {
        **dict.fromkeys(_SPINES, Tile.solid(look, "green", scale)),
        "tail": Tile.solid(look, "green", scale, "<>"),
        "dead": Tile.solid(look, "brown", scale),
        "obstacle": Tile.solid(look, "grey", scale, "##"),
    }
    if look.ascii:
        heads = dict.fromkeys(HEADINGS, Tile.of("@@", scale, Style("lime", bold=True)))
        return tiles | heads | {"food": Tile.of("()", scale, Style("red", bold=True))}
    head = Style("black", "lime") if look.coloured else Style(reverse=True)
    tiles |= {heading: _marked(arrow, scale, head) for heading, arrow in _ARROWS.items()}
    tiles["food"] = _fruit(look, scale)
    tiles["tail"] = Tile.of("▒▒", scale, Style("green"))
    if look.coloured:
        tiles |= {sides: _spine(sides, scale) for sides in _SPINES}
    else:
        tiles["obstacle"] = Tile.of("##", scale)
        tiles["dead"] = Tile.of("░░", scale)
    return tiles


class SnakeView(View[Snake]):
    @staticmethod
    def needs(game: Snake) -> tuple[int, int]:
        return max(2 * game.arena.width + 2, _HEADER_WIDTH), game.arena.height + 4

    def lay_out(self) -> None:
        region, arena = self.region, self.game.arena
        scale = largest_scale(arena.width, arena.height, region.width - 2, region.height - 4)
        frame = region.area.centre(2 * scale * arena.width + 2, scale * arena.height + 4)
        self.board = Rect(frame.x + 1, frame.y + 2, frame.width - 2, frame.height - 4)
        self.bar_row = frame.bottom - 1
        self._header = region.area.centre(_HEADER_WIDTH, 1)._replace(y=frame.y)
        self._field = Field(region, self.board, scale, _tiles(region.look, scale))
        self._body: deque[Cell] = deque()  # as drawn
        self._steps = self._dead = 0

    def draw(self, now: int) -> int | None:
        game, region = self.game, self.region
        if self.changed("level", game.level) or game.steps - self._steps > len(game.body):
            self._draw_all()
        if self.changed("snake", (game.level, game.steps, game.heading)):
            self._draw_ends()
        ms = now if game.outcome == "running" else game.ended_ms
        if self.changed("figures", (game.fruit, ms // 1000)):
            self._draw_figures(ms)
        if game.outcome == "won" and self.changed("won", True):
            words = (
                "The last level: you win!"
                if game.difficulty.quota
                else "The board is full: you win!"
            )
            region.centred(self.board, self.board.bottom, f" {words} ", GOOD)
        if game.outcome == "lost" and region.look.animations:
            return self._wither(now - game.ended_ms)
        return None

    def _draw_all(self) -> None:
        game, region, border = self.game, self.region, self.board.grown(1)
        region.box(border, sides="┌┐└┘┄┆" if game.arena.wraps else "┌┐└┘─│")
        title = self.scene.title
        if game.difficulty.quota:
            title = (
                f"{title.split(',')[0]}: {game.arena.name}, {game.level + 1} of {len(game.arenas)}"
            )
        for words in (title, title.rpartition(", ")[2]):
            if len(words) + 4 <= border.width:
                region.centred(border, border.y, f" {words} ", ACCENT)
                break
        self._field.show(dict.fromkeys(game.arena.obstacles, "obstacle"))
        self._draw_between(list(game.body))
        self._body, self._steps = game.body.copy(), game.steps

    def _draw_ends(self) -> None:
        game, field, drawn = self.game, self._field, self._body
        grown = list(islice(reversed(game.body), game.steps - self._steps))[::-1]
        self._steps = game.steps
        drawn += grown
        while len(drawn) > len(game.body):
            field.put(drawn.popleft(), "")
        self._draw_between(list(islice(reversed(drawn), len(grown) + 2)))
        field.put(drawn[0], "tail")
        field.put(drawn[-1], game.heading)
        if game.food:
            field.put(game.food, "food")

    def _draw_between(self, stretch: list[Cell]) -> None:
        """Draw all but the two ends of a stretch of the body."""
        step = self.game.arena.step
        for before, cell, after in zip(stretch, stretch[1:], stretch[2:], strict=False):
            sides = [side for side in HEADINGS if step(cell, side) in (before, after)]
            self._field.put(cell, " ".join(sides))

    def _draw_figures(self, ms: int) -> None:
        game, (x, y, _, _) = self.game, self._header
        quota = game.difficulty.quota
        label, value = (
            ("Fruit", f"{game.fruit_here}/{quota}") if quota else ("Length", len(game.body))
        )
        self.figure(x + 7, y, "Score", game.score, 6)
        self.figure(x + 19, y, "Best", self.scene.best, 6)
        self.figure(x + 33, y, label, value, 5)
        self.figure(x + 44, y, "Time", duration(ms), 8)

    def _wither(self, age: int) -> int | None:
        """Turn the body brown, from the neck down."""
        frame = min(age // _FRAME_MS, _DEATH_FRAMES)
        dead = max(len(self._body) - 2, 0) * frame // _DEATH_FRAMES
        for cell in islice(reversed(self._body), 1 + self._dead, 1 + dead):
            self._field.put(cell, "dead")
        self._dead = dead
        return self.game.ended_ms + (frame + 1) * _FRAME_MS if frame < _DEATH_FRAMES else None
