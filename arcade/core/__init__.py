"""What every part shares. Nothing here draws, stores or knows a game."""
