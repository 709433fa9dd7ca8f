import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.events import Key, Mouse, Notice
from arcade.terminal.decoder import Decoder, Reply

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
    b"\x1b[1092::97u": Key("a"),
    b"\x1b[97::113u": Key("a"),
    b"\x1b[57417u": Key("left"),
    b"\x1b[O": Notice("unfocused"),
    b"\x1b[<0;5;7M": Mouse("press", 4, 6),
    b"\x1b[<32;6;7M": Mouse("drag", 5, 6),
    b"\x1b[<0;6;7m": Mouse("release", 5, 6),
    b"\x1b[0n": Reply("probe"),
    b"\x1b[?0u": Reply("keyboard"),
    b"\x1b[?62;4c": Reply("identity"),
}
HARMLESS = [
    b"\x1b[I",
    b"\x1b[15~",
    b"\x1bOP",
    b"\x1b[[A",
    b"\x1b[M qq",
    b"\x1b[<64;1;1M",
    b"\x1b[57441;2u",
    b"\x1b[9999999999u",
    b"\x1b[12;40R",
    b"\x1bq",
    b"\x1b]11;rgb:aa/aa/aa\x07",
    b"\x1bP1$r q\x1b\\",
    b"\x1b[200~q r\n\x1b[A\x03\x1b[201~",
    b"\x1b[" + b"1;" * 500 + b"A",
    b"\xff\xc3",
]


@pytest.mark.parametrize(("data", "event"), KNOWN.items(), ids=repr)
def test_known_sequences(data, event):
    assert Decoder().feed(data) == [event]


@pytest.mark.parametrize("data", HARMLESS, ids=lambda data: repr(data[:20]))
def test_anything_else_is_nothing_and_spoils_nothing(data):
    assert Decoder().feed(data + b"x") == [Key("x")]


def test_a_lone_esc_needs_a_silence_longer_than_a_split():
    decoder = Decoder()
    assert decoder.feed(b"\x1b") == [] and decoder.wait_ms > 100
    assert decoder.give_up() == [Key("esc")] and decoder.wait_ms is None


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1b]", b"\x1b[200~", b"\x1bO"])
def test_an_endless_sequence_takes_no_memory_and_ends_with_silence(start):
    decoder = Decoder()
    assert decoder.feed(start + b"1" * 100_000) == [] and len(pickle.dumps(decoder)) < 500
    assert decoder.give_up() + decoder.feed(b"q") == [Key("q")]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*KNOWN, *HARMLESS, b"\x1b"]) | st.binary(max_size=4)), st.data())
def test_any_chunking_gives_the_same_events(parts, data):
    stream = b"".join(parts)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)))))
    decoder = Decoder()
    chunks = [stream[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    assert [event for chunk in chunks for event in decoder.feed(chunk)] == Decoder().feed(stream)
