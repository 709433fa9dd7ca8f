"""Playing a game on one's own clock: starting, pausing, saving, resuming and racing."""
