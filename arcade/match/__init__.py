"""People, rooms and running matches. Nothing here has a terminal, a socket or a clock."""
