"""A game review: the placements that cost most, and words for them."""
