"""Bots that play Tetris, by pressing the same buttons as a person."""
