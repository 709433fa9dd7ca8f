"""Measurements, on Linux. docs/reference/speed.md says how to run them."""
