"""A short fall of confetti round a dialog."""

from arcade.draw.look import Style
from arcade.draw.region import Rect, Region, Tile
from arcade.kit.game import Rng

_COLOURS = ("red", "yellow", "green", "cyan", "blue", "magenta")
_FLAKES = 48  # in any window, so that a large one costs no more bytes
_FRAMES = 20
_FRAME_MS = 90


class Confetti:
    """It falls once, over blank cells, and puts back what was in them."""

    def __init__(self) -> None:
        self._began: int | None = None
        self._covered: list[tuple[int, int, Tile]] = []
        self.next_frame: int | None = None

    def forget(self) -> None:
        """The screen has been painted anew."""
        self._covered = []

    def draw(self, region: Region, keep_off: Rect, now: int) -> None:
        while self._covered:
            region.stamp(*self._covered.pop())
        self._began = now if self._began is None else self._began
        frame = (now - self._began) // _FRAME_MS
        if frame >= _FRAMES:
            self.next_frame = None
            return
        self.next_frame = self._began + (frame + 1) * _FRAME_MS
        rng, height = Rng(self._began), region.height
        for _ in range(_FLAKES):
            x, delay, colour = rng.below(region.width), rng.below(height), rng.choice(_COLOURS)
            y = 2 * height * (frame + 1) // _FRAMES - delay
            is_in_the_open = 0 <= y < height - 1 and not keep_off.contains(x, y)
            if is_in_the_open and region.is_blank(Rect(x, y, 1, 1)):
                under = region.tile_at(x, y)
                self._covered.append((x, y, under))
                flake = region.in_its_look("■")
                region.stamp(x, y, Tile((flake,), Style(colour, under.style.paper)))
