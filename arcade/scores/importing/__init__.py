"""Bringing in games from another score folder, a replay or the C original."""
