"""What a visitor with a key can change about who they are."""

from collections.abc import Mapping
from typing import Protocol


class AccountSettings(Protocol):
    """`rename` and `drop_key` are slow, and raise ArcadeError. Call `take_effect` after either."""

    @property
    def keys(self) -> Mapping[str, str]:
        """Each fingerprint, with the day on which it was added, if that is known."""

    @property
    def key_in_use(self) -> str: ...

    @property
    def link_command(self) -> str: ...

    @property
    def renaming_rule(self) -> str: ...

    def rename(self, typed: str) -> None: ...

    def drop_key(self, key: str) -> None: ...

    def take_effect(self) -> None: ...
