"""The SSH host. Each visitor is a console and a task in its one process."""
