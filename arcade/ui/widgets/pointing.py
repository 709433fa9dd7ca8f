"""What the mouse points at."""

from collections.abc import Mapping
from typing import TypeVar

from arcade.core.events import MouseEvent
from arcade.draw.region import Rect

Buttons = Mapping[Rect, str]  # places to click, and the key that each stands for

WHEEL_KEYS = {"wheel up": "up", "wheel down": "down"}

_T = TypeVar("_T")


def clicked(mouse: MouseEvent, places: Mapping[Rect, _T]) -> _T | None:
    if mouse.motion == "press":
        for place, thing in places.items():
            if place.contains(mouse.x, mouse.y):
                return thing
    return None
