"""Columns of text in more or less space."""

import pytest

from arcade.draw.look import BOLD, MUTED
from arcade.draw.table import ColumnFormat, RowFormat, as_text, column, table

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


ROW = RowFormat(
    ColumnFormat("#", 2, ">", after=1),
    ColumnFormat("Name"),
    ColumnFormat("Date", 5, before=2, shown_from=16),
)


@pytest.mark.parametrize(
    ("space", "heading", "row"),
    [
        (18, " # Name      Date ", " 7 えみこ    12-25"),
        (16, " # Name    Date ", " 7 えみこ  12-25"),
        (15, " # Name        ", " 7 えみこ      "),
        (7, " # Name", " 7 え~ "),
    ],
)
def test_a_row_fills_its_space_and_leaves_a_column_out_when_narrow(space, heading, row):
    assert (ROW.heading(space), ROW.text([7, "えみこ", "12-25"], space)) == (heading, row)


def test_each_cell_of_a_row_keeps_its_style():
    line = ROW.line([("7", MUTED), ("ada", BOLD), ("12-25", MUTED)], 8)
    assert line == [(" 7 ", MUTED), ("ada  ", BOLD)]


@pytest.mark.parametrize(
    ("overflow", "row"), [("cut", "ada  12~"), ("widens", "ada12345"), ("pushes", "ada  12345")]
)
def test_a_column_says_what_happens_to_text_that_is_too_long(overflow, row):
    form = RowFormat(ColumnFormat(), ColumnFormat(width=3, overflow=overflow))
    assert form.text(["ada", 12345], 8) == row
