"""Watching another visitor's game as it is played."""
