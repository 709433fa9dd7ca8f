"""What a key counts as under other layouts. The sequences are those that kitty sends."""

import pytest

from arcade.terminal.decoder import InputDecoder


def meant(text, bound=()):
    return [key.meant(bound) for key in InputDecoder().feed(text.encode())]


def names(text, bound=()):
    return "".join(key.name for key in meant(text, bound))


def test_a_russian_letter_counts_as_the_key_that_it_sits_on():
    assert names("цфыв") == names("ЦФЫВ") == "wasd"
    assert names("зйкнтячсролдбю") == "pqrynzxchjkl,."


@pytest.mark.parametrize("typed", ["ф", "\x1b[1092::97u"])
def test_a_bound_letter_stays_itself(typed):
    assert (names(typed), names(typed, {"ф"})) == ("a", "ф")


@pytest.mark.parametrize(
    ("sequence", "name"),
    [
        ("962::119u", "w"),  # Greek
        ("2379::97u", "a"),  # a Hindi vowel sign
        ("1079::122u", "z"),  # phonetic Russian, where the table would say p
        ("223:63:45;2u", "?"),  # German
        ("223::45u", "ß"),
        ("122::121u", "z"),
        ("55:63;2u", "?"),  # Russian
        ("39::113u", "'"),  # Dvorak
    ],
)
def test_only_a_non_latin_letter_gives_way_to_its_base_key(sequence, name):
    assert names(f"\x1b[{sequence}") == name


def test_a_place_is_remembered_for_when_the_protocol_is_off():
    assert names("π\x1b[960::112uπ") == "πpp"


@pytest.mark.parametrize(
    ("press", "release"),
    [
        ("223:63:45;2u", "223::45;1:3u"),  # Shift goes up first
        ("47:63;2u", "47;1:3u"),
        ("64::113u", "113;1:3u"),  # AltGr does
        ("97u", "1092::97;1:3u"),  # the layout is switched
    ],
)
def test_a_release_finds_its_press(press, release):
    down, up = meant(f"\x1b[{press}\x1b[{release}")
    assert down.physical == up.physical and up.motion == "release"
