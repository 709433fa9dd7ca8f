"""What the members of a room see."""
