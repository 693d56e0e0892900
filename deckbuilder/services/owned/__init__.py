"""Reading what is owned. Search and decks need it, so it lies below them."""
