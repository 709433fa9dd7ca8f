"""What only a host and its operator ask of the score file."""
