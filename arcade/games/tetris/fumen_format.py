"""The fumen format, versions 110 and 115, as knewjade/tetris-fumen reads it.

A fumen is a row of numbers in base 64, the lowest digit first. Each page has its field, then its
piece and flags, then perhaps a comment. A field is runs of differences from what the page before
left, so the first is whole as it stands, and reading it needs no page to be played.
"""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from arcade.games.tetris.rules.board import FORMS, GARBAGE, WIDTH, Board, Piece
from arcade.kit import UsageError

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_CELLS = ".ILOZTJS" + GARBAGE  # by their numbers; a piece has the number of its cells
_ROWS = {"110": 21, "115": 23}  # by version. Under them is a row of garbage that is yet to rise
_ROTATIONS = (2, 1, 0, 3)  # the numbers of ours
_NO_DIFFERENCE = 8
_MOST_REPEATS = len(_DIGITS) - 1
_COLOURED, _HAS_COMMENT, _DOES_NOT_LOCK = 4, 8, 16  # flags
_LETTERS = 96  # of a comment: ASCII from the space on, four to a number
_LINE = 47  # characters between the question marks that let a long fumen wrap

# The cell by which a piece is placed, from the bottom left of its cells: lying, and upright.
# That of a J, L or T is the middle of its box.
_ANCHORS = {
    "I": ((1, 0), (0, 2)),
    "O": ((0, 1), (0, 1)),
    "S": ((1, 1), (1, 1)),
    "Z": ((1, 1), (0, 1)),
}


class FumenPage(NamedTuple):
    shape: str  # "" if it shows no piece
    locks: bool
    comment: str  # "" also where it keeps that of the page before


class _FumenDigitReader:
    def __init__(self, digits: str) -> None:
        self._digits, self._read = digits, 0

    @property
    def are_left(self) -> bool:
        return self._read < len(self._digits)

    def take(self, length: int) -> int:
        digits = self._digits[self._read : self._read + length]
        if len(digits) < length:
            raise _damaged()
        self._read += length
        return sum(_DIGITS.index(digit) * 64**place for place, digit in enumerate(digits))


def read(version: str, digits: str) -> tuple[list[str], list[FumenPage]]:
    """The first page's rows, from the top down, and all the pages."""
    numbers, size = _FumenDigitReader(digits), (_ROWS[version] + 1) * WIDTH
    first_runs: list[tuple[int, int]] = []
    pages: list[FumenPage] = []
    repeats = 0  # of the field, on the pages to come
    while numbers.are_left or not pages:
        if repeats:
            repeats -= 1
        else:
            runs = _read_runs(numbers, size)
            first_runs = first_runs or runs
            if (_NO_DIFFERENCE, size) in runs:
                repeats = numbers.take(1)
        pages.append(_read_page(numbers, size))
    cells = [difference - _NO_DIFFERENCE for difference, count in first_runs for _ in range(count)]
    del cells[size - WIDTH :]
    if not all(0 <= cell < len(_CELLS) for cell in cells):
        raise _damaged()
    picture = "".join(_CELLS[cell] for cell in cells)
    return [picture[start : start + WIDTH] for start in range(0, len(picture), WIDTH)], pages


def _read_runs(numbers: _FumenDigitReader, size: int) -> list[tuple[int, int]]:
    """Each is a difference, and how many cells have it."""
    runs, cells = [], 0
    while cells < size:
        difference, more = divmod(numbers.take(2), size)
        runs.append((difference, 1 + more))
        cells += 1 + more
    return runs


def _read_page(numbers: _FumenDigitReader, size: int) -> FumenPage:
    number = numbers.take(3)
    shape, flags = number % 8, number // (8 * len(_ROTATIONS) * size)
    comment = _read_comment(numbers) if flags & _HAS_COMMENT else ""
    return FumenPage(_CELLS[shape] if shape else "", not flags & _DOES_NOT_LOCK, comment)


def _read_comment(numbers: _FumenDigitReader) -> str:
    length, letters = numbers.take(2), ""
    while len(letters) < length:
        number = numbers.take(5)
        letters += "".join(chr(ord(" ") + number // _LETTERS**n % _LETTERS) for n in range(4))
    return unescaped(letters[:length])


def unescaped(text: str) -> str:
    """As JavaScript's `unescape`, which also does for the ASCII of a URL."""
    return re.sub(
        "(?i)%u([0-9a-f]{4})|%([0-9a-f]{2})", lambda code: chr(int(code[1] or code[2], 16)), text
    )


def _damaged() -> UsageError:
    return UsageError("that fumen cannot be read; it may be cut short or damaged")


def write(pages: Iterable[tuple[Board, Piece | None]]) -> str:
    """Each page is a stack, and the piece that locks on it. What is too high is left out."""
    rows = _ROWS["115"]
    size, left, flags = (rows + 1) * WIDTH, Board(), _COLOURED
    numbers: list[int] = []
    repeats_at = None  # the place of the count, while the field stays as each piece leaves it
    for whole, piece in pages:
        board = Board.from_picture(reversed(whole.rows[:rows]))
        runs = _runs_between(_cells_of(left, rows), _cells_of(board, rows))
        is_same = runs == [(_NO_DIFFERENCE, size)]
        if is_same and repeats_at is not None and numbers[repeats_at] < _MOST_REPEATS:
            numbers[repeats_at] += 1
        else:
            for difference, count in runs:
                numbers += _in_digits(difference * size + count - 1, 2)
            repeats_at = len(numbers) if is_same else None
            numbers += [0] if is_same else []
        left, number = board, 0
        if piece and all(y < rows for _, y in piece.cells):
            left, number = board.lock(piece)[0], _number_of(piece, rows)
        numbers += _in_digits(number + 8 * len(_ROTATIONS) * size * flags, 3)
        flags = 0
    text = "v115@" + "".join(_DIGITS[number] for number in numbers)
    return "?".join(text[start : start + _LINE] for start in range(0, len(text), _LINE))


def _cells_of(board: Board, rows: int) -> list[int]:
    picture = "".join(reversed(board.rows)).rjust(rows * WIDTH, ".") + "." * WIDTH
    return [_CELLS.index(char) for char in picture]


def _runs_between(before: list[int], after: list[int]) -> list[tuple[int, int]]:
    differences = [new - old + _NO_DIFFERENCE for old, new in zip(before, after, strict=True)]
    return [(difference, len(list(run))) for difference, run in groupby(differences)]


def _number_of(piece: Piece, rows: int) -> int:
    x, y = piece.x + 1, piece.y + 1
    if piece.shape in _ANCHORS:
        form = FORMS[piece.shape][piece.rotation]
        dx, dy = _ANCHORS[piece.shape][piece.rotation % 2]
        x, y = piece.x + form.left + dx, piece.y + form.bottom + dy
    place = (rows - 1 - y) * WIDTH + x
    return _CELLS.index(piece.shape) + 8 * (_ROTATIONS[piece.rotation] + len(_ROTATIONS) * place)


def _in_digits(number: int, length: int) -> list[int]:
    return [number // 64**place % 64 for place in range(length)]
