"""The SSH host. Each visitor gets the ordinary program on a pseudo-terminal of its own."""
