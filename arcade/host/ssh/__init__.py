"""The SSH server, and the commands that a visitor can send."""
