"""Columns of text in more or less space."""

import pytest

from arcade.draw.table import as_text, column, table

COLUMNS = [
    column("Name", ["Bartholomew the Third", "えみ"], "names"),
    column("Lines", [120, 7], drop_order=2),
    column("Unused", ["", ""]),
    column("Wins", [3, 12], drop_order=1),
]


@pytest.mark.parametrize(
    ("space", "lines"),
    [
        (80, ["Name                   Lines  Wins", "えみ                       7    12"]),
        (30, ["Name                Lines Wins", "えみ                    7   12"]),
        (24, ["Name                Wins", "えみ                  12"]),
        (6, ["Name", "えみ"]),
    ],
)
def test_names_are_cut_a_little_and_then_the_least_needed_columns_go(space, lines):
    heading, first, second = as_text(table(COLUMNS, space)).splitlines()
    assert [heading, second] == lines and len(first) <= space
