"""A choice of the player's that leaves the rules alone, and so has no table of its own."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

Values = Mapping[str, Any]  # by name; only the settings that the player has chosen

_T = TypeVar("_T")


class Setting(Generic[_T]):
    def __init__(
        self,
        name: str,
        default: _T,
        help: str,
        allowed: range | tuple[str, ...] | None = None,
        *,
        label: str = "",
        unit: str = "",
        zero: str = "",
        stops: Sequence[int] = (),
    ) -> None:
        """Without `allowed`, any value of the default's type will do.

        The rest is for the settings screen: `zero` is a word for 0, and the arrows go through
        `stops`, where single steps would be too many.
        """
        self.label = label or name.replace("_", " ").capitalize()
        self.unit, self.zero, self.stops = unit, zero, stops
        self.name, self.default, self.help, self.allowed = name, default, help, allowed

    def read(self, values: Values) -> _T:
        value: _T = values.get(self.name, self.default)
        return value
