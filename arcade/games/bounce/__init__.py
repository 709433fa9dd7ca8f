"""Bounce: astrophysics for beginners."""
