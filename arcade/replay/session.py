"""A game advancing in time while its inputs are recorded."""

from typing import Any

from arcade.cabinet import AnyCabinet
from arcade.game import Game, Pilot, Status, catch_up, earliest
from arcade.replay.log import MAX_INPUTS, MAX_MS, Log, LogError


def run_inputs(game: Game, log: Log, first: int, last: int) -> None:
    for ms, action in zip(log.times[first:last], log.actions[first:last], strict=True):
        catch_up(game, ms)
        game.act(ms, action)


class Session:
    """Starts where `log` ends. Unless `recording`, inputs are not kept and no limit applies."""

    def __init__(self, cabinet: AnyCabinet, log: Log, recording: bool = True) -> None:
        self.cabinet, self.log, self._recording = cabinet, log, recording
        self.game: Game = cabinet.start(log.setup)
        self.pilots: list[Pilot[Any]] = cabinet.rivals(log.setup)
        log.final_score = None
        run_inputs(self.game, log, 0, len(log.actions))
        until, log.clock = log.clock, log.times[-1] if log.times else 0
        self._note_ending()
        self._run_to(until)

    @property
    def over(self) -> bool:
        return self.log.final_score is not None

    def status(self) -> Status:
        status = self.game.status()
        at_limit = self.over and status.outcome == "running"
        return status._replace(outcome="lost") if at_limit else status

    def due(self) -> int | None:
        times = [self.game.due(), *[pilot.due(self.game) for pilot in self.pilots]]
        return None if self.over else earliest(times)

    def advance(self, now: int) -> None:
        """Catch up to `now`. The result does not depend on how often this is called."""
        while self.pilots and (due := self.due()) is not None and due <= now:
            self._run_to(max(due, self.log.clock))
            for pilot in self.pilots:
                turn = None if self.over else pilot.due(self.game)
                due_now = turn is not None and turn <= self.log.clock
                if due_now and (action := pilot.move(self.game, self.log.clock)):
                    self.act(action)
        self._run_to(now)

    def act(self, action: str) -> None:
        if self.over:
            return
        self.game.act(self.log.clock, action)
        if self._recording:
            self.log.add(action)
        self._note_ending()

    def _run_to(self, now: int) -> None:
        if self.over:
            return
        if self._recording:
            now = min(now, MAX_MS)
        last_event = catch_up(self.game, now)
        self.log.clock = last_event if last_event is not None and self._rules_ended() else now
        if last_event is not None or now == MAX_MS:
            self._note_ending()

    def _rules_ended(self) -> bool:
        return self.game.due() is None and self.game.status().outcome != "running"

    def _note_ending(self) -> None:
        # A game that fills its log ends there, so that it can still be stored and read.
        full = self._recording and (self.log.clock >= MAX_MS or len(self.log.actions) >= MAX_INPUTS)
        if full or self._rules_ended():
            self.log.final_score = self.game.status().score


def verify(cabinet: AnyCabinet, log: Log) -> Status:
    """Run a finished log through the rules, and raise LogError unless its end line is true."""
    if log.final_score is None:
        raise LogError("the log has no end line, so it claims no result")
    session = Session(cabinet, Log(log.setup))
    session.pilots.clear()  # a rival's inputs are in the log
    for ms, action in zip(log.times, log.actions, strict=True):
        session.advance(ms)
        session.act(action)
    session.advance(log.clock)
    real, status = session.log, session.status()
    claim = f"the log claims a score of {log.final_score} at {log.clock} ms"
    if not session.over:
        raise LogError(f"{claim}, but the game is not over then; its score is {status.score}")
    if (real.final_score, real.clock) != (log.final_score, log.clock):
        raise LogError(f"{claim}, but its inputs give {real.final_score} at {real.clock} ms")
    return status
