"""The screen on which a person plays, and its parts."""
