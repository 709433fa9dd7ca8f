"""Journals: the files of games that are not in the score file yet."""
