"""Flows: coroutines that show one screen after another."""
