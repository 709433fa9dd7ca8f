"""Puzzles: the lessons, and the generator that follows them."""
