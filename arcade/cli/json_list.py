"""A long JSON list, as text that can be sent while the rest is being read."""

import json
from collections.abc import Iterable, Iterator


def json_list(items: Iterable[object]) -> Iterator[str]:
    is_empty = True
    for item in items:
        indented = json.dumps([item], indent=1).removeprefix("[\n").removesuffix("\n]")
        yield ("[\n" if is_empty else ",\n") + indented
        is_empty = False
    yield "[]\n" if is_empty else "\n]\n"
