"""Measurements, on Linux: `python -m benchmarks [SECTION ...]`. docs/speed.md has the method."""
