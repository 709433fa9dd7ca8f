"""Tetris bots, and the search that also serves hints, reviews, openers and puzzles."""
