"""What every game and mode must do, whatever its rules."""

from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.cabinet import Scene, Setup
from arcade.canvas import Canvas
from arcade.look import Look
from arcade.replay.log import Log, parse
from arcade.replay.session import Session, verify
from arcade.replay.timeline import Timeline

_LOOKS = [
    Look(animations=False),
    Look(True, animations=False),
    Look(False, "mono", animations=False),
]
_POINTER = ["grab 100 160", "grab 400 40", "drag 300 100", "drag -50 900", "release"]


def check_contract(cabinet, mode, invariants=lambda game: None):
    actions = [*mode.keymap.buttons, *_POINTER * cabinet.toy]
    gaps = st.sampled_from([0, 1, 30, 100, 160, 500, 1000, 1700])
    inputs = st.lists(st.tuples(gaps, st.sampled_from(actions)), min_size=15, max_size=50)

    @settings(max_examples=12)
    @given(st.integers(0, 2**63 - 1), inputs, st.integers(7, 900), st.sampled_from(_LOOKS))
    def check(seed, inputs, stride, look):
        setup = Setup(cabinet.name, mode.name, cabinet.rules, seed)
        punctual, restless = Session(cabinet, Log(setup)), Session(cabinet, Log(setup))
        width, height = cabinet.needs(restless.game)
        assert width <= 80 and height <= 24
        canvas = Canvas(80, 24, look)
        view = cabinet.view(restless.game, canvas, Scene("Title", "0"))
        now = score = 0
        for gap, action in inputs:
            for wake in range(now, now + gap, stride):
                restless.advance(wake)
            now += gap
            for session in (punctual, restless):
                session.advance(now)
                session.act(action)
            view.draw(restless.log.clock)
            invariants(restless.game)
            due, status = restless.game.due(), restless.game.status()
            assert due is None or (type(due) is int and due > now and status.outcome == "running")
            assert all(type(figure) is int for figure in status.figures.values())
            assert status.score >= score
            score = status.score

        assert restless.log.encode() == punctual.log.encode()
        assert not look.ascii or all("".join(row).isascii() for row in canvas.chars)
        assert not "".join(canvas.chars[view.bar_row]).strip()
        log = punctual.log if cabinet.toy else parse(punctual.log.encode(), lambda _: cabinet)
        if punctual.over:
            assert verify(cabinet, log) == punctual.status()
        timeline = Timeline(cabinet, log)
        timeline.seek(log.clock)
        for game in (punctual.game, timeline.game, Session(cabinet, log).game):
            assert (game.status(), game.due()) == (restless.game.status(), restless.game.due())
            fresh = Canvas(80, 24, look)
            cabinet.view(game, fresh, Scene("Title", "0")).draw(log.clock)
            assert _without_pace(fresh) == _without_pace(canvas)

    check()


def _without_pace(canvas):
    """Pieces a second is taken at each lock, so a fresh view, which takes it now, differs."""
    rows = zip(canvas.chars, canvas.styles, strict=True)
    papers = (("".join(chars), [style.paper for style in styles]) for chars, styles in rows)
    return [row for row in papers if "Pieces/s" not in row[0]]
