"""An ANSI terminal's modes, our queries to it, and its input. Drawing is in the displays."""

import re
from abc import abstractmethod
from binascii import b2a_base64

from arcade.core.events import Event, Key, TerminalNotice
from arcade.terminal.console import Console, Feature
from arcade.terminal.decoder import InputDecoder
from arcade.terminal.sequences import ARROWS, Decoded, TerminalReply

_MODES = {
    "paste": ("\x1b[?2004h", "\x1b[?2004l"),
    "focus": ("\x1b[?1004h", "\x1b[?1004l"),
    "drags": ("\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l"),
    "clicks": ("\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"),
    # Unless it is reported, many terminals send the wheel as arrows. kitty ignores this mode.
    "no wheel": ("\x1b[?1007l", "\x1b[?1007h"),
    "releases": ("\x1b[>15u", "\x1b[<u"),
}
_PROBE = "\x1b[5n"
_QUERY_KEYBOARD = "\x1b[?u"
_QUERY_IDENTITY = "\x1b[c"  # every terminal answers it, and after whatever was asked before
# A reply to a query, or a change of focus. On a slow link it can arrive amid a key's bytes.
_REPORT = re.compile(rb"(\x1b\[(?:0n|[IO]|\?[\d;]*[uc]))")
_WHOLE_ARROWS = {
    f"\x1b{kind}{final}".encode(): Key(name) for kind in "[O" for final, name in ARROWS.items()
}
_FIRST_REPLY_MS = 1000
_LATER_REPLY_MS = 2500
_RECOUNT_MS = 2000


def has_input(data: bytes) -> bool:
    """Whether the player sent any of these bytes, and not only their terminal."""
    return bool(_REPORT.sub(b"", data))


class AnsiConsole(Console):
    """A console that speaks ANSI. A subclass does the reading and writing."""

    def __init__(self) -> None:
        self._decoder = InputDecoder()
        self._modes_on: set[str] = set()
        self._wanted: tuple[frozenset[Feature], bool] | None = None
        self._asked_for_releases = self._has_sent_releases = False
        self._pending_queries: list[str] = []  # in the order in which they were asked
        self._asked_at = self._counted_at = 0
        self._has_answered = self._answers_probes = False
        # When to stop waiting for the rest of a key: a lone Esc may be the start of an arrow.
        self.key_timeout_at: int | None = None
        self._held_back: list[Event] = []  # from reports that came in the middle of a key

    @abstractmethod
    def write(self, text: str) -> None: ...

    @property
    def replies_due_by(self) -> int | None:
        """How long to wait before leaving, so that no reply lands in the player's shell."""
        if not self._pending_queries:
            return None
        return self._asked_at + (_LATER_REPLY_MS if self._has_answered else _FIRST_REPLY_MS)

    def want(self, features: frozenset[Feature]) -> None:
        if (features, self.offers_releases) == self._wanted:
            return
        self._wanted = features, self.offers_releases
        self._decoder.keeps_case = "text" in features
        wanted = {"paste", *features} - {"text"}
        if "drags" in wanted:
            wanted.discard("clicks")
        elif "clicks" not in wanted:
            wanted.add("no wheel")
        self._set_modes(wanted if self.offers_releases else wanted - {"releases"})

    def reset_modes(self) -> None:
        reports_may_be_on_their_way = self._modes_on & {"drags", "releases"}
        self._set_modes(set())
        self._wanted = None
        if reports_may_be_on_their_way:
            self._query("identity", _QUERY_IDENTITY)

    def ask_for_releases(self) -> None:
        if not self._asked_for_releases:
            self._asked_for_releases = True
            self._query("identity", _QUERY_KEYBOARD + _QUERY_IDENTITY)

    def probe(self) -> None:
        """All answers look alike, so a lost one would make every later one seem late.

        If probes have been overlapping for a while, a query of another kind counts them again.
        """
        if not self._pending_queries or self.now() - self._counted_at >= _RECOUNT_MS:
            self._counted_at = self.now()
            if self._pending_queries and self._answers_probes:
                self._query("identity", _QUERY_IDENTITY)
        self._query("probe", _PROBE)

    def ring_bell(self) -> None:
        self.write("\a")

    def copy_to_clipboard(self, text: str) -> None:
        self.write(f"\x1b]52;c;{b2a_base64(text.encode(), newline=False).decode()}\a")

    def decode(self, data: bytes) -> list[Event]:
        """The events in one read."""
        if data in _WHOLE_ARROWS and self._decoder.is_between_keys:
            return [_WHOLE_ARROWS[data]]  # most reads in a game are just this
        events: list[Event] = []
        for part in filter(None, _REPORT.split(data)):
            if self.key_timeout_at is not None and _REPORT.fullmatch(part):
                self._held_back += self._events_in(InputDecoder().feed(part))
            else:
                events += self._with_held_back(self._decoder.feed(part))
                wait_ms = self._decoder.wait_ms
                self.key_timeout_at = None if wait_ms is None else self.now() + wait_ms
        return events

    def decode_timed_out(self) -> list[Event]:
        """Call it after a wait with no input. An incomplete key that has timed out is returned."""
        if self.key_timeout_at is None or self.now() < self.key_timeout_at:
            return []
        self.key_timeout_at = None
        return self._with_held_back(self._decoder.give_up())

    def _with_held_back(self, decoded: list[Decoded]) -> list[Event]:
        later, self._held_back = self._held_back, []
        return self._events_in(decoded) + later

    def _query(self, subject: str, sequence: str) -> None:
        self._pending_queries.append(subject)
        self._asked_at = self.now()
        self.write(sequence)

    def _set_modes(self, wanted: set[str]) -> None:
        if wanted != self._modes_on:
            off = [_MODES[name][1] for name in sorted(self._modes_on - wanted)]
            on = [_MODES[name][0] for name in sorted(wanted - self._modes_on)]
            self.write("".join(off + on))
            self._modes_on = wanted
            self.reports_releases &= "releases" in wanted

    def _events_in(self, decoded: list[Decoded]) -> list[Event]:
        events: list[Event] = []
        for item in decoded:
            if isinstance(item, TerminalReply):
                events += self._take_reply(item)
            else:
                self._has_sent_releases |= isinstance(item, Key) and item.motion != "press"
                events.append(item)
        # Zellij and Neovim offer releases and never send one, so an offer is not enough.
        self.reports_releases = self._has_sent_releases and "releases" in self._modes_on
        return events

    def _take_reply(self, reply: TerminalReply) -> list[Event]:
        self._has_answered = True
        self.offers_releases |= reply.to == "keyboard"
        self._answers_probes |= reply.to == "probe"
        answered: list[str] = [reply.to]
        # Replies come in order, so this one also stands for any earlier ones that were lost.
        if reply.to in self._pending_queries:
            count = self._pending_queries.index(reply.to) + 1
            answered = self._pending_queries[:count]
            del self._pending_queries[:count]
        probes = answered.count("probe") if self._answers_probes else 0
        return [TerminalNotice("probe answered") for _ in range(probes)]
