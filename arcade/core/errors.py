"""Failures that a player can cause. Each reaches them as one line, never as a traceback."""


class ArcadeError(Exception):
    """Exit status 1."""


class UsageError(ArcadeError):
    """Exit status 2."""


def describe(error: Exception) -> str:
    """One line for a person. Python's own text for an OSError starts with `[Errno 13]`."""
    if not (isinstance(error, OSError) and error.strerror):
        return str(error)
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
