"""What a host adds to the start screen."""
