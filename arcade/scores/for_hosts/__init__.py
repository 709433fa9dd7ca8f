"""The queries that only a host and its operator need."""
