"""What moves a game on: a player's keys, a room, a log or a bot. Nothing here draws."""
