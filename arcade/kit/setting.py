"""Settings: a player's choices that do not change the rules or the score table."""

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
        """Without `allowed`, any value of the default's type is accepted.

        The keyword arguments are for the settings screen. `zero` is shown in place of 0. The arrow
        keys step through `stops`, for a range that is too long to step through one by one.
        """
        self.label = label or name.replace("_", " ").capitalize()
        self.unit, self.zero, self.stops = unit, zero, stops
        self.name, self.default, self.help, self.allowed = name, default, help, allowed

    def read(self, values: Values) -> _T:
        value: _T = values.get(self.name, self.default)
        return value
