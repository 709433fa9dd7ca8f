"""What the matches of every game share."""
