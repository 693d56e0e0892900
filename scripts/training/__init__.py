"""Training the default player's weights by self-play. `scripts/train` runs it."""
