"""Snake as pure rules: no drawing, no keys and no bots."""
