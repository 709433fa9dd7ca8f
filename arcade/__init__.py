"""A terminal arcade. docs/reference/python.md lists the public names; all else is private."""

__version__ = "1.0.0"
