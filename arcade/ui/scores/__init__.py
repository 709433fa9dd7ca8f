"""The screens of the score tables, and a player's own page."""
