"""Dividing a length, or a rectangle, among several parts."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.draw.region import Rect
from arcade.draw.space import Share, divide, split_columns, split_rows

SMALL = st.integers(0, 30)
SHARES = st.builds(
    lambda weight, least, room: Share(weight, least, least + room), st.integers(1, 5), SMALL, SMALL
)


@pytest.mark.parametrize(
    ("length", "parts", "sizes"),
    [
        pytest.param(20, [5, Share(), Share(2)], [5, 5, 10], id="by weight"),
        pytest.param(8, [Share()] * 3, [2, 3, 3], id="rounding favours the later parts"),
        pytest.param(10, [Share(least=6), Share()], [8, 2], id="minimums come first"),
        pytest.param(10, [Share(), Share(most=2)], [8, 2], id="others use what a part leaves"),
        pytest.param(10, [3, Share(most=2)], [3, 2], id="too long"),
        pytest.param(4, [3, Share(least=2), Share()], [3, 2, 0], id="too short"),
    ],
)
def test_a_length_is_divided(length, parts, sizes):
    assert divide(length, *parts) == sizes


@given(st.integers(0, 200), st.lists(SMALL | SHARES, max_size=6))
def test_the_parts_fill_the_length_fairly_and_within_their_limits(length, parts):
    limits = [part if isinstance(part, Share) else Share(1, part, part) for part in parts]
    sizes = divide(length, *parts)
    least, most = sum(part.least for part in limits), sum(part.most for part in limits)
    assert sum(sizes) == min(max(length, least), most)
    sized = list(zip(limits, sizes, strict=True))
    assert all(part.least <= size <= part.most for part, size in sized)
    for (one, size), (other, other_size) in permutations(sized, 2):
        if size < one.most:  # Only rounding may let another part grow further for its weight.
            lead = (other_size - other.least) / other.weight - (size - one.least) / one.weight
            assert lead <= len(parts)


def test_a_rectangle_is_split_with_gaps_between_its_parts():
    area = Rect(3, 5, 20, 10)
    assert split_rows(area, 2, Share(), gap=1) == [Rect(3, 5, 20, 2), Rect(3, 8, 20, 7)]
    assert split_columns(area, Share(), 4, gap=2) == [Rect(3, 5, 14, 10), Rect(19, 5, 4, 10)]
