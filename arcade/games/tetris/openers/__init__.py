"""The opener trainer: the shapes, the ways to build them, and its rules."""
