"""Tetris bots.

Only `classic`, `modern`, `pace` and `rating` are imported with the game. The search and all that
uses it would add 6 ms to every launch, so each caller imports it when it first needs it.
"""
