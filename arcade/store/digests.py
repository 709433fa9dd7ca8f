"""Hashes of text. They are apart from `folder`, which loads before the first frame."""

import hashlib


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def file_name_for(text: str) -> str:
    """A hash, so that what a player typed is never used as a path."""
    return digest_of(text)[:32]
