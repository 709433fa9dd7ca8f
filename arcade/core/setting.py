"""A choice of the player's that leaves the rules alone, and so has no table of its own."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

Values = Mapping[str, Any]  # by name; only the settings that the player has chosen

_T = TypeVar("_T")


class Setting(Generic[_T]):
    def __init__(
        self, name: str, default: _T, help: str, allowed: range | tuple[str, ...] | None = None
    ) -> None:
        """Without `allowed`, any value of the default's type will do."""
        self.name, self.default, self.help, self.allowed = name, default, help, allowed

    def read(self, values: Values) -> _T:
        value: _T = values.get(self.name, self.default)
        return value
