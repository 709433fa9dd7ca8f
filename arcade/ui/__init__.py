"""The one tick loop, and the screens that run in it."""
