"""A name as people really write it is accepted, and stays text."""

import json
import sys
import tomllib
import unicodedata

import pytest

from arcade.core import safe_text as text
from arcade.core.errors import UsageError
from arcade.draw.canvas import Canvas
from arcade.draw.columns import columns
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from tests.support.games import finished, text_of

# Each with the columns that a terminal gives it.
NAMES = {
    "山田\u3000花子": 10,
    "Jean\u00a0Luc": 8,
    "علی\u200cقلی": 6,
    "ශ්\u200dර": 2,
    "രാമന്\u200d": 4,
    "ᠨᠠᠷ\u180eᠠ\u202fᠪ": 6,
    "สม\u200bชาย": 5,
    "葛\U000e0100城": 4,
    "\ue000田": 3,
    "\u1112\u119e\u11ab": 2,
    "ที่" * 12: 12,
}


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_is_kept_and_shown_as_it_was_written(cli, tmp_path, name):
    assert tomllib.loads(cli("config", "--name", name)[1])["name"] == name
    (tmp_path / "game.log").write_bytes(finished(player=name).log.encode())
    assert cli("scores", "--import", tmp_path / "game.log")[0] == 0
    assert json.loads(cli("scores", "--json")[1])[0]["player"] == name
    assert name in cli("scores")[1]
    canvas = Canvas(NAMES[name] + 1, 1, Appearance())
    Region(canvas).move(0, 0).text(name).text("|")
    assert text_of(canvas) == f"{name}|"


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("\u3000花子\u3000", "花子"),
        ("\u200fשרה\u200e", "שרה"),
        ("Zoe\u00ad\u0308", "Zoë"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("🏴\U000e0067\U000e0062\U000e007f", "🏴\U000e0067\U000e0062\U000e007f"),
        ("\U0003fff0", "\U0003fff0"),  # a letter that a later Unicode may have
    ],
    ids=range(6),
)
def test_a_name_has_one_spelling(typed, spelling):
    assert text.player_name(typed) == spelling == text.player_name(spelling)


@pytest.mark.parametrize("char", "\x00\t\n\x1b\x7f\x85\x9b\u2028\u202e\u2066\udc80", ids=ord)
def test_what_a_terminal_would_obey_is_refused_and_never_shown(char):
    assert text.printable(f"é{char}") == "é?"
    with pytest.raises(UsageError, match="control"):
        text.player_name(f"é{char}")


@pytest.mark.parametrize(
    "name", ["", "\u3000", "\u200d \u200d", "あ" * 33, "x" + "\u0301" * 200], ids=range(5)
)
def test_a_blank_or_endless_name_is_refused(name):
    with pytest.raises(UsageError, match="1 to 32"):
        text.player_name(name)


def test_every_name_that_the_first_release_took_keeps_its_spelling():
    for char in filter(str.isprintable, map(chr, range(0x21, sys.maxunicode + 1))):
        for name in (char, f"{char}  a{char}"):
            assert text.player_name(f" {name} ") == unicodedata.normalize("NFC", name)


def test_a_login_name_keeps_the_spelling_that_its_scores_have(cli, monkeypatch):
    monkeypatch.setenv("LOGNAME", "山田\u3000花子")
    assert tomllib.loads(cli("config")[1])["name"] == "山田?花子"


def test_a_character_takes_the_same_columns_whatever_stands_beside_it():
    for char in map(chr, range(0x20, 0x3100)):
        assert columns(f"ж─{char}")[1:] == columns(f"─{char}"), ascii(char)
