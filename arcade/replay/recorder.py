"""A game advancing in time while its inputs are recorded."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from arcade import games
from arcade.core.clock import earliest
from arcade.core.progress import Report, unreported
from arcade.kit.game import AutoPlayer, Game, GameStatus, catch_up
from arcade.kit.matches.match import LoneSeat, Match, SeatedAutoPlayer, seating_of
from arcade.kit.mode import Mode
from arcade.kit.parts import OutsidePlayer
from arcade.kit.setup import GameSetup
from arcade.kit.thinking import Thinker, ThinkingQueue
from arcade.replay.log import MAX_INPUTS, MAX_MS, GameLog, GameLogError, LogPosition

START = LogPosition(0, 0)

_MS_A_REPORT = 20_000
_INPUTS_A_REPORT = 512


def steps(
    log: GameLog, start: LogPosition, until: int, report: Report
) -> Iterator[tuple[int, str | None]]:
    """Yield the times and inputs from `start` to `until`. The last time is always `until`.

    Extra times with no input are added, so that progress is reported regularly.
    """
    last = bisect_right(log.times, until)
    next_stop = start.clock + _MS_A_REPORT
    for index in range(start.inputs, last + 1):
        ms, action = (log.times[index], log.actions[index]) if index < last else (until, None)
        while next_stop < ms:
            report(next_stop / until)
            yield next_stop, None
            next_stop += _MS_A_REPORT
        if index % _INPUTS_A_REPORT == _INPUTS_A_REPORT - 1:
            report(ms / max(until, 1))
        yield ms, action


def run_inputs(game: Game, log: GameLog, start: LogPosition, until: int, report: Report) -> None:
    for ms, action in steps(log, start, until, report):
        catch_up(game, ms)
        if action:
            game.act(ms, action)


class Recorder:
    """Runs a game and its bots from where `log` ends, and adds each input to the log.

    If `recording` is False, inputs are not kept, and the limits on a log's length do not apply.
    """

    game: Game
    seating: Match | LoneSeat  # gives access to `game` by seat
    auto_players: list[AutoPlayer[Any]]
    opponents: list[AutoPlayer[Any]]  # those of the `auto_players` that the mode brings

    def __init__(
        self,
        log: GameLog,
        recording: bool = True,
        report: Report = unreported,
        toy: Mode | None = None,
    ) -> None:
        self.mode, self.log, self._recording = toy or games.mode_of(log.setup), log, recording
        self.controls = self.mode.controls(log.setup)
        self.keymap, self.people = self.controls.keymap, self.controls.people
        self._joined: list[OutsidePlayer] = []
        self.thinking: ThinkingQueue | None = None
        self.replay(report)

    @classmethod
    def of_a_toy(cls, toy: Mode, seed: int = 0) -> "Recorder":
        return cls(GameLog(GameSetup("", toy.name, seed=seed)), recording=False, toy=toy)

    @classmethod
    def of_the_bot(cls, setup: GameSetup) -> "Recorder":
        """A game that the bot plays. Nothing is recorded, so it never reaches a table."""
        recorder = cls(GameLog(setup), recording=False)
        recorder.add_bot()
        return recorder

    def replay(self, report: Report = unreported) -> None:
        """Rebuild `game` and `auto_players` from the log, for example after the log was cut."""
        mode, log = self.mode, self.log
        self.game = mode.start(log.setup)
        self.seating = seating_of(self.game)
        self.auto_players, self.opponents = [*self._joined], []
        self.renew_opponents()
        last_input, until = log.times[-1] if log.times else 0, log.clock
        run_inputs(self.game, log, START, last_input, report)
        log.clock, log.final_score = last_input, None
        self.last_change_ms = last_input  # the time of the last input or timed event
        self._note_ending()
        for ms, _ in steps(log, log.position, until, report):
            self._run_to(ms)

    def go_on_from(self, game: Game, position: LogPosition) -> None:
        """Cut the log, and take `game` in place of the present one. It must be at `position`."""
        self.log.cut(position)
        self.game, self.seating, self.last_change_ms = game, seating_of(game), position.clock

    def renew_opponents(self) -> None:
        """Have the opponents go on from the game as it stands, with no plans from before."""
        for outsider in self._joined:
            outsider.forget_its_plan()
        others = [one for one in self.auto_players if one not in self.opponents]
        self.opponents = self.controls.opponents()
        self.auto_players = [*self.opponents, *others]
        self.think_in(self.thinking)

    def think_in(self, queue: ThinkingQueue | None) -> None:
        """Have the opponents think in this queue, and not inside `advance`."""
        self.thinking = queue
        for player in self.auto_players:
            thinker = player.auto_player if isinstance(player, SeatedAutoPlayer) else player
            if isinstance(thinker, Thinker):
                thinker.queue = queue

    def add_opponent(self, opponent: OutsidePlayer) -> None:
        """Add an opponent that `replay` cannot recreate, and must keep, such as an engine."""
        self._joined.append(opponent)
        self.auto_players.append(opponent)

    def add_bot(self) -> None:
        """Let the mode's bot, if it has one, play in the player's place."""
        if bot := self.mode.bot(self.log.setup.seed):
            self.auto_players.append(bot)

    @property
    def over(self) -> bool:
        return self.log.final_score is not None

    @property
    def rewind_ms(self) -> int:
        """How far the rewind key takes this game back, or 0. Only a lone player's loss rewinds."""
        is_alone = self.people == 1 and not (self.log.setup.seats or self.seating.has_teams)
        return self.mode.rewind_ms if is_alone and self.status().outcome in ("lost", "draw") else 0

    def show_player_as(self, name: str) -> None:
        """Two people at one keyboard stay Player 1 and Player 2."""
        if self.people == 1:
            self.seating.show_as(0, name)

    def status(self, seat: int = 0) -> GameStatus:
        status = self.seating.status(seat)
        at_limit = self.over and status.outcome == "running"
        return status._replace(outcome="lost") if at_limit else status

    def due(self) -> int | None:
        times = [
            self.game.due(),
            *[auto_player.due(self.game) for auto_player in self.auto_players],
        ]
        return None if self.over else earliest(times)

    def advance(self, now: int) -> None:
        """Catch up to `now`. The result does not depend on how often this is called."""
        while self.auto_players and (due := self.due()) is not None and due <= now:
            self._run_to(max(due, self.log.clock))
            for auto_player in self.auto_players:
                turn = None if self.over else auto_player.due(self.game)
                due_now = turn is not None and turn <= self.log.clock
                if due_now and (action := auto_player.move(self.game, self.log.clock)):
                    self.act(action)
        self._run_to(now)

    def act(self, action: str) -> None:
        if self.over:
            return
        self.game.act(self.log.clock, action)
        self.last_change_ms = self.log.clock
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
        if last_event is not None:
            self.last_change_ms = last_event
        if last_event is not None or now == MAX_MS:
            self._note_ending()

    def _rules_ended(self) -> bool:
        return self.game.due() is None and self.game.status().outcome != "running"

    def _note_ending(self) -> None:
        # A game that fills its log ends there, so that it can still be stored and read.
        full = self._recording and (self.log.clock >= MAX_MS or len(self.log.actions) >= MAX_INPUTS)
        if full or self._rules_ended():
            self.log.final_score = self.game.status().score


def verify(log: GameLog, report: Report = unreported) -> GameStatus:
    return verified(log, report).status()


def verified(log: GameLog, report: Report = unreported) -> Recorder:
    """Run a finished log through the rules, and raise GameLogError unless its end line is true."""
    if log.final_score is None:
        raise GameLogError("the log has no end line, so it claims no result")
    recorder = Recorder(GameLog(log.setup))
    recorder.auto_players.clear()  # the bots' inputs are in the log
    for ms, action in steps(log, START, log.clock, report):
        recorder.advance(ms)
        if action:
            recorder.act(action)
    real, status = recorder.log, recorder.status()
    claim = f"the log claims a score of {log.final_score} at {log.clock} ms"
    if not recorder.over:
        raise GameLogError(f"{claim}, but the game is not over then; its score is {status.score}")
    if (real.final_score, real.clock) != (log.final_score, log.clock):
        raise GameLogError(f"{claim}, but its inputs give {real.final_score} at {real.clock} ms")
    recorder.log = log
    return recorder
