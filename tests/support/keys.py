"""Keys that are held down on a fake terminal."""

from tests.support.games import saved_log


def hold(player, key, wait=660, every=40):
    """As a terminal with no releases sends it."""
    return player.keys(key, gap=wait).keys(*[key] * 20, gap=every)


def drops_in_the_log(player):
    player.keys("q")
    return sum(action in ("drop", "1 drop") for action in saved_log().actions)
