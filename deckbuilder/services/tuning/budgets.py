"""How many games each job plays. The commands' help reads this, so it imports nothing."""

TUNE = 60_000
BUILD = 240_000
"""For one deck, several from one box, or a bred field."""
WORTH = 300_000
UPGRADES = 60_000
COMPARISON = 10_000
"""For each of the two decks."""
MATCHUP = 2_000
"""For each deck against each rival."""
SMALLEST, LARGEST = 100, 100_000_000

SWAPS = 10
UPGRADES_LISTED = 10
BRED, ROUNDS = 4, 3
MOST_DECKS = 8
"""From one box, or in a bred field."""
