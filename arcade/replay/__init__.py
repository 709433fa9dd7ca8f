"""The log of a game's inputs: its format, recording it, and playing it back."""
