"""Watching a replay or the bot, and reviewing a game."""
