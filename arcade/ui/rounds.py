"""A visit to one game: resume or start, play, see the result, and perhaps go again."""

import os
import time
from functools import partial

from arcade.cabinet import AnyCabinet, Setup
from arcade.canvas import Canvas
from arcade.look import BAD, PLAIN
from arcade.replay.log import Log, daily_seed
from arcade.store.journal import Journal
from arcade.store.records import Standing, Table
from arcade.text import clock
from arcade.ui import result
from arcade.ui.app import App
from arcade.ui.dialogs import Dialog, Line, Question, help_dialog, paragraph
from arcade.ui.loop import Quit
from arcade.ui.play import PlayScreen
from arcade.ui.sitting import Sitting
from arcade.ui.stage import Stage

_ROOM = 46
_WORTH_A_QUESTION_MS = 30_000
_PAST_ANY_FLOURISH_MS = 10_000


def dealt(wish: Setup) -> Setup:
    """A new game of the kind wished for."""
    date = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    seeds = {
        "random": int.from_bytes(os.urandom(6)),
        "daily": daily_seed(date),
        "chosen": wish.seed,
    }
    return wish._replace(seed=seeds[wish.deal], date=date, id=os.urandom(12).hex())


def play(app: App, cabinet: AnyCabinet, wish: Setup) -> None:
    """Only arriving takes a game over: a new round leaves another window's game alone."""
    told = len(app.journals.notes)
    app.store_finished()
    claim = partial(app.journals.claim, wish)
    unfinished = None if cabinet.toy else app.loop.work("Reading", claim)
    if unfinished:
        again = Round(app, cabinet, unfinished[1], unfinished[0]).resume(wish)
    else:
        again = _new_round(app, cabinet, wish).play(app.journals.notes[told:])
    while again:
        app.store_finished()
        again = _new_round(app, cabinet, wish).play([])


def _new_round(app: App, cabinet: AnyCabinet, wish: Setup) -> "Round":
    setup = dealt(wish)
    if setup.deal == "daily":
        setup = setup._replace(retry=app.has_tried(cabinet, setup))
    return Round(app, cabinet, Log(setup), None if cabinet.toy else app.journals.start(setup))


class Round:
    """`resume` and `play` return whether the player wants a new game."""

    def __init__(self, app: App, cabinet: AnyCabinet, log: Log, journal: Journal | None) -> None:
        self._app, self._cabinet, self._log, self._journal = app, cabinet, log, journal
        self._sitting = Sitting(app, cabinet, log, journal)
        self._race = cabinet.mode(log.setup.mode).race
        scene, self._record = app.scene(cabinet, log.setup)
        self._stage = Stage(cabinet, self._sitting.session.game, scene, self._race)
        self._result: Standing | result.Unstored | None = None

    def resume(self, wish: Setup) -> bool:
        if self._sitting.session.over:  # killed between its last line and the score file
            self._store()
            return self._close()
        while (answer := self._ask(*self._resume_question(wish))) is False:
            if self._give_up():
                return True
        return bool(answer) and self.play([])

    def play(self, notes: list[str]) -> bool:
        screen = PlayScreen(self._app, self._sitting, self._stage, self._store)
        heard = False
        try:
            self._play(screen, notes)
        except Quit as leaving:
            heard = leaving.heard
            raise
        finally:
            self._put_away(heard)
        return self._close() if self._result else screen.command == "restart"

    def _close(self) -> bool:
        assert self._result
        closing = result.closing_screen(self._sitting.session, self._result, self._backdrop)
        self._app.loop.run(closing)
        return bool(closing.answer)

    def _play(self, screen: PlayScreen, notes: list[str]) -> None:
        loop = self._app.loop
        if notes:
            lines = paragraph(notes[0][0].upper() + notes[0][1:], _ROOM + 20, BAD)[:8]
            lines += [[], *paragraph("Any key starts a new game.", _ROOM)]
            loop.run(Dialog("Saved game", [*lines, []], self._backdrop))
        while True:
            loop.run(screen)
            if screen.command == "help":
                loop.run(help_dialog(self._stage.scene.title, screen.bindings, self._backdrop))
            elif screen.command != "restart" or self._give_up():
                return

    def _put_away(self, heard: bool) -> None:
        """However play stopped, leave the game stored or ready to resume."""
        sitting = self._sitting
        if self._journal is None:
            return
        if sitting.ending_seen or (heard and sitting.session.over):
            self._store()
        elif sitting.session.over:
            sitting.take_back()
        else:
            sitting.save()
            if self._journal.trouble:
                self._app.journals.notes.append(f"the game is not saved: {self._journal.trouble}")

    def _store(self) -> None:
        assert self._journal
        job = partial(result.store, self._app.folder, self._sitting.session, self._journal)
        self._journal = None  # it is finished with, even if the player stops the wait
        self._result = self._app.loop.work("Storing", job)

    def _give_up(self) -> bool:
        loss = self._loss_in_giving_up()
        if loss and not self._ask("New game", paragraph(loss, _ROOM), "Give it up?"):
            return False
        if self._journal:
            self._journal.check()
            self._journal.discard()
            self._journal = None
        return True

    def _loss_in_giving_up(self) -> str:
        """What one stray key would cost; "" if it is not worth a question."""
        score, record = self._sitting.session.status().score, self._record or 0
        if self._sitting.has_daily_try:
            return "This is your one ranked try at today's game. Later tries are not ranked."
        if self._race or self._cabinet.toy:
            return ""
        if 0 < record < score:
            return f"Your {score} beats the record of {record}, but only a finished game sets one."
        if self._log.clock >= _WORTH_A_QUESTION_MS:
            return f"You have played for {clock(self._log.clock)}, and scored {score}."
        return ""

    def _resume_question(self, wish: Setup) -> tuple[str, list[Line], str]:
        setup, score = self._log.setup, self._sitting.session.status().score
        lines = paragraph(Table.of(self._cabinet, setup).title, _ROOM)
        lines.append([(f"Score {score} after {clock(self._log.clock)}", PLAIN)])
        new = dealt(wish)
        other_seed = setup.deal != new.deal or (setup.deal != "random" and setup.seed != new.seed)
        if other_seed or setup.options != new.options:
            what = "another seed" if other_seed else "other options"
            lines += [[], [(f"It has {what}. N gives it up.", BAD)]]
        return "Unfinished game", lines, "Resume?"

    def _ask(self, title: str, lines: list[Line], question: str) -> bool | None:
        dialog = Question(title, lines, question, self._backdrop)
        self._app.loop.run(dialog)
        return dialog.answer

    def _backdrop(self, canvas: Canvas) -> None:
        self._stage.cover(not self._sitting.session.over)
        self._stage.paint_board_alone(canvas, self._log.clock + _PAST_ANY_FLOURISH_MS)
