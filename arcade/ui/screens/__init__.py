"""Screens. Each paints itself, takes keys, and returns an answer."""
