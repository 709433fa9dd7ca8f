"""A game review: the mistakes that cost most, and words for them."""
