"""The lobby, its rooms and their matches."""
