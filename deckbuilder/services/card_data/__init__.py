"""Changing the catalogue: updates, own cards and merges. Decks and holdings follow."""
