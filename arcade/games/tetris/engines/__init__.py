"""Outside programs that play Tetris, through the Tetris Bot Protocol."""
