"""The Tetris modes. Each file but common.py defines one MODE, and ../definition.py lists them."""
