"""The screen that follows a game."""
