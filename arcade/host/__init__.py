"""Hosting the arcade for other people over SSH. Local play uses none of it."""
