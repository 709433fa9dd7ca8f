"""The one screen that shows a game, with its keys and its help."""
