import pytest

from arcade.core.events import Key, TerminalNotice
from arcade.terminal.ansi_console import AnsiConsole, has_input

ANSWERED = TerminalNotice("probe answered")
REPORTS = {b"\x1b[0n": [ANSWERED], b"\x1b[?0u\x1b[?62;4c": [], b"\x1b[I": []}


class Wire(AnsiConsole):
    clock = 0
    wait = run = write = None

    def now(self):
        return self.clock

    def after(self, ms, data=b""):
        self.clock += ms
        return self.decode(data) if data else self.decode_timed_out()


@pytest.mark.parametrize(("report", "notices"), REPORTS.items(), ids=repr)
@pytest.mark.parametrize(
    "reads", ["E R [D", "ER [ D", "E [ R D", "E R [ R D", "ER[D", "E RO D"], ids=repr
)
def test_a_report_in_the_middle_of_an_arrow_does_not_make_it_esc(report, notices, reads):
    wire, events = Wire(), []
    for read in reads.split():
        events += wire.after(40, read.encode().replace(b"E", b"\x1b").replace(b"R", report))
    events += wire.after(1000)
    assert [event for event in events if event != ANSWERED] == [Key("left")]
    assert events.count(ANSWERED) == len(notices) * reads.count("R")


def test_esc_is_not_put_off_by_reports_and_keeps_its_place_before_them():
    wire = Wire()
    assert wire.after(0, b"\x1b") + wire.after(60, b"\x1b[0n") + wire.after(60, b"\x1b[0n") == []
    assert wire.after(30) == [Key("esc"), ANSWERED, ANSWERED]


def test_esc_and_a_letter_with_a_report_between_them_are_not_alt():
    assert Wire().decode(b"\x1b\x1b[0nq") == [Key("esc"), Key("q"), ANSWERED]


def probed_wire():
    wire = Wire()
    wire.sent = []
    wire.write = wire.sent.append
    wire.probe()
    return wire


def test_overlapping_probes_are_counted_again_so_that_a_lost_answer_is_made_up_for():
    wire, answers = probed_wire(), 0
    for _ in range(20):  # The first answer is lost, so each later one is taken for the one before.
        wire.probe()
        replies = b"\x1b[?62c" * (wire.sent[-2] == "\x1b[c") + b"\x1b[0n"
        answers += wire.after(160, replies).count(ANSWERED)
    assert answers == 21 and wire.sent.count("\x1b[c") == 1 and wire.replies_due_by is None


def test_a_terminal_that_answers_only_other_queries_has_not_answered_a_probe():
    wire = probed_wire()
    wire.ask_for_releases()
    assert wire.after(10, b"\x1b[?62c") == []


def test_replies_alone_are_not_the_players_input():
    assert not has_input(b"\x1b[?62;4c\x1b[0n\x1b[0n") and has_input(b"\x1b[0n\x1b[A")
