"""The solitaire game, its player, and batches of it."""
