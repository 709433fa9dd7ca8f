"""The walls and floor of a well. They can light up, and the left one shows waiting garbage."""

from arcade.games.tetris.views.layout import ScaledRect
from arcade.kit import BAD, MUTED, Region, StyledText


class WellWalls:
    def __init__(self, region: Region, place: ScaledRect) -> None:
        self._region, self._place = region, place
        self._shown: tuple[int, str] | None = None
        inside = place.area
        region.move(inside.x - 1, inside.bottom).colour(MUTED).symbols(f"└{'─' * inside.width}┘")
        self.show()

    def show(self, garbage: int = 0, light: str = "") -> None:
        """`garbage` is the rows that wait, and `light` the colour that the walls glow in."""
        if (garbage, light) == self._shown:
            return
        self._shown = garbage, light
        region, (inside, size) = self._region, self._place
        wall: StyledText = (region.in_its_look("│"), MUTED)
        if light:
            wall = ("|" if region.look.ascii else " ", region.look.painted(light))
        meter = ("!", region.look.painted(BAD.ink))
        for height, y in enumerate(reversed(range(inside.y, inside.bottom))):
            region.move(inside.x - 1, y).styled([meter if height < size.rows(garbage) else wall])
            region.move(inside.right, y).styled([wall])
