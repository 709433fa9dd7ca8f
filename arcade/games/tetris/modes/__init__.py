"""The ways to play Tetris. Each file has one, as MODE, and ../definition.py lists the files."""
