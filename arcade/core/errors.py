"""Failures that a player can cause. Each reaches them as one line, never as a traceback."""


class ArcadeError(Exception):
    """Exit status 1."""


class UsageError(ArcadeError):
    """Exit status 2."""
