"""Bots that play Snake, by pressing the same buttons as a person."""
