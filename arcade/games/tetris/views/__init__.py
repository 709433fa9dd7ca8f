"""How Tetris is drawn."""
