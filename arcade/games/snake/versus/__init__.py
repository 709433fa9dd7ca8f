"""Two to eight snakes on one board. Nothing here is imported until a match starts."""
