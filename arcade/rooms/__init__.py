"""The lobby, its rooms and their matches. Nothing here has a terminal, a socket or a clock."""
