import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.core.events import Key, MouseEvent, TerminalNotice
from arcade.terminal.decoder import InputDecoder
from arcade.terminal.sequences import TerminalReply

KNOWN = {
    b"a": Key("a"),
    b"Q": Key("q"),
    b" ": Key("space"),
    b"\r": Key("enter"),
    b"\x03": Key("ctrl-c"),
    "É".encode(): Key("é"),
    b"\x1b[A": Key("up"),
    b"\x1bOD": Key("left"),
    b"\x1b[1;2C": Key("right"),
    b"\x1b[5~": Key("pageup"),
    b"\x1b[1;1:2D": Key("left", "repeat"),
    b"\x1b[1;1:3D": Key("left", "release"),
    b"\x1b[1;129D": Key("left"),
    b"\x1b[97;65u": Key("a"),
    b"\x1b[97;5:3u": Key("a", "release"),
    b"\x1b[32u": Key("space"),
    b"\x1b[27u": Key("esc"),
    b"\x1b[99;5u": Key("ctrl-c", "press", "c"),
    b"\x1b[47:63;2u": Key("?", "press", "/"),
    b"\x1b[1092::97u": Key("ф", place="a"),
    b"\x1b[1092:1060:97;2u": Key("ф", place="a"),
    b"\x1b[1089::99;5u": Key("ctrl-c", place="c"),
    b"\x1b[223:63:45;2u": Key("?", place="-"),
    b"\x1b[97::113u": Key("a", place="q"),
    b"\x1b[122::121;5u": Key("ctrl-z", place="y"),
    b"\x1b[91;5u": Key("esc", place="["),
    b"\x1b[97;2;65u": Key("a"),
    b"\x1b[65275::98u": Key("\ufefb", place="b"),
    b"\x1b[57399u": Key("0"),
    b"\x1b[57413;129u": Key("+"),
    b"\x1b[57417u": Key("left"),
    b"\x1b[57426u": Key("delete"),
    b"\x1b[27;5;99~": Key("ctrl-c", place="c"),
    b"\x1b[15~": Key("f5"),
    b"\x1b[24;1:3~": Key("f12", "release"),
    b"\x1bOP": Key("f1"),
    b"\x1b[Q": Key("f2"),
    b"\x1b[[E": Key("f5"),
    b"\x1b[57441;2u": Key("shift"),
    b"\x1b[57448;5u": Key("ctrl"),
    b"\x1b[57442;1:3u": Key("ctrl", "release"),
    b"\x1b[7~": Key("home"),
    b"\x1b[3$": Key("delete"),
    b"\x1b[c": Key("right"),
    b"\x1bO2D": Key("left"),
    b"\x1b\x1b[D": Key("left"),
    b"\x1b\x03": Key("ctrl-c"),
    b"\x1b[O": TerminalNotice("unfocused"),
    b"\x1b[<0;5;7M": MouseEvent("press", 4, 6),
    b"\x1b[<32;6;7M": MouseEvent("drag", 5, 6),
    b"\x1b[<0;6;7m": MouseEvent("release", 5, 6),
    b"\x1b[0n": TerminalReply("probe"),
    b"\x1b[?0u": TerminalReply("keyboard"),
    b"\x1b[?62;4c": TerminalReply("identity"),
    b"\x1b[?64" + b";22" * 30 + b"c": TerminalReply("identity"),
    b"\x1b[<32;-3;0M": MouseEvent("drag", -4, -1),
}
HARMLESS = [
    b"\x1b[I",
    b"\x1b[25~",
    b"\x1b[[Z",
    b"\x1b[M qq",
    b"\x1b[<66;1;1M",
    b"\x1b[57443;3u",
    b"\x1b[9999999999u",
    b"\x1b[12;40R",
    b"\x1b[55296u",
    b"\x1b[?1007;0$y",
    b"\x1bq",
    b"\x1b\r",
    b"\x1b]11;rgb:aa/aa/aa\x07",
    b"\x1bP1$r q\x1b\\",
    b"\x1b[200~q r\n\x1b[A\x03\x1b[201~",
    b"\x1b[" + b"1;" * 500 + b"A",
    b"\xff\xc3",
]


@pytest.mark.parametrize(("data", "event"), KNOWN.items(), ids=repr)
def test_known_sequences(data, event):
    assert InputDecoder().feed(data) == [event]


@pytest.mark.parametrize("data", HARMLESS, ids=lambda data: repr(data[:20]))
def test_anything_else_is_nothing_and_spoils_nothing(data):
    assert InputDecoder().feed(data + b"x") == [Key("x")]


def test_a_lone_esc_needs_a_silence_longer_than_a_split():
    decoder = InputDecoder()
    assert decoder.feed(b"\x1b") == [] and decoder.wait_ms > 100
    assert decoder.give_up() == [Key("esc")] and decoder.wait_ms is None


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1b]", b"\x1b[200~", b"\x1bO"])
def test_an_endless_sequence_takes_no_memory_and_ends_with_silence(start):
    decoder = InputDecoder()
    assert decoder.feed(start + b"1" * 100_000) == [] and len(pickle.dumps(decoder)) < 500
    assert decoder.give_up() + decoder.feed(b"q") == [Key("q")]


@pytest.mark.parametrize("letter", "qpPXф ")
def test_esc_and_a_letter_are_two_keys_in_two_reads_and_alt_in_one(letter):
    decoder, typed = InputDecoder(), letter.encode()
    assert decoder.feed(b"\x1b") + decoder.feed(typed) == [Key("esc"), *InputDecoder().feed(typed)]
    assert decoder.feed(b"\x1b" + typed) + decoder.feed(b"x") == [Key("x")]


def test_esc_and_what_could_start_an_arrow_are_two_keys_after_a_silence():
    decoder = InputDecoder()
    assert decoder.feed(b"\x1b") + decoder.feed(b"O") == []
    assert decoder.give_up() == [Key("esc"), Key("o")]
    assert decoder.feed(b"\x1bO") + decoder.give_up() == []


def test_esc_is_not_lost_to_a_reply_in_the_same_read():
    assert InputDecoder().feed(b"\x1b\x1b[0n") == [Key("esc"), TerminalReply("probe")]


def test_a_split_end_of_a_string_is_no_esc():
    decoder = InputDecoder()
    assert decoder.feed(b"\x1bP1$r\x1b") + decoder.feed(b"\\x") == [Key("x")]


@pytest.mark.parametrize(
    ("form", "name"),
    [("1;{}D", "left"), ("57417;{}u", "left"), ("6;{}~", "pagedown"), ("13;{}u", "enter")],
)
def test_a_named_key_is_itself_under_any_modifiers(form, name):
    for modifiers in range(256):
        for number, motion in enumerate(("press", "repeat", "release"), 1):
            data = "\x1b[" + form.format(f"{modifiers + 1}:{number}")
            assert InputDecoder().feed(data.encode()) == [Key(name, motion)]


@pytest.mark.parametrize("locks", [0, 64, 128, 192])
def test_a_letter_takes_shift_and_ctrl_and_is_released_under_any_modifiers(locks):
    names = {0: ["c"], 1: ["c"], 4: ["ctrl-c"], 5: ["ctrl-c"]}
    for modifiers in range(64):
        start = b"\x1b[99;%d" % (modifiers + locks + 1)
        assert [key.name for key in InputDecoder().feed(start + b"u")] == names.get(modifiers, [])
        assert InputDecoder().feed(start + b":3u") == [Key("c", "release")]


@pytest.mark.parametrize("modifiers", range(0, 32, 4))
def test_only_two_buttons_and_the_wheel_count_under_any_modifiers(modifiers):
    def read(button, final):
        return InputDecoder().feed(b"\x1b[<%d;5;7%b" % (button + modifiers, final))

    motions = [MouseEvent(motion, 4, 6) for motion in ("press", "drag", "release")]
    assert read(0, b"M") + read(32, b"M") + read(0, b"m") == motions
    assert read(2, b"M") + read(2, b"m") == [MouseEvent("right press", 4, 6)]
    for button in (1, 33, 34, 35, 64, 65, 66, 67, 128, 129, 160):
        wheel = {64: [MouseEvent("wheel up", 4, 6)], 65: [MouseEvent("wheel down", 4, 6)]}
        assert read(button, b"M") + read(button, b"m") == wheel.get(button, [])


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*KNOWN, *HARMLESS, b"\x1b"]) | st.binary(max_size=4)), st.data())
def test_any_chunking_gives_the_same_events_unless_it_tells_esc_from_alt(parts, data):
    stream = b"".join(parts)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)))))
    cuts = [cut for cut in cuts if not re.search(rb"\x1b[^\[O]", stream[max(cut - 4, 0) : cut + 1])]
    decoder = InputDecoder()
    chunks = [stream[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    assert [event for chunk in chunks for event in decoder.feed(chunk)] == InputDecoder().feed(
        stream
    )
