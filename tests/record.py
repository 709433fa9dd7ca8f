"""`python -m tests.record` writes the recorded games that a new mode, or its new rules, lack."""

from arcade import games
from arcade.replay.log import parse
from tests.support.games import ENDING_MODES, REPLAYS, finished, recordings_of

WANTED = 3


def missing_recordings(game, mode):
    """How many more its present rules need."""
    rules = games.find(game).mode(mode).rules
    logs = [parse(path.read_bytes()) for path in recordings_of(game, mode)]
    return max(WANTED - sum(log.setup.rules == rules for log in logs), 0)


def main():
    for game, mode in ENDING_MODES:
        for _ in range(missing_recordings(game, mode)):
            number = len(recordings_of(game, mode)) + 1
            recorder = finished(game, mode, bot_ms=20_000 * number, seed=number, player="bot")
            path = REPLAYS / f"{game}-{mode}-{number}.log"
            with path.open("xb") as file:
                file.write(recorder.log.encode())
            print(path)


if __name__ == "__main__":
    main()
