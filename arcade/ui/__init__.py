"""The front end: the loop, and the screens that run in it."""
