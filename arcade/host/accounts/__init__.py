"""A visitor's name, SSH keys and settings, and who is let in."""
