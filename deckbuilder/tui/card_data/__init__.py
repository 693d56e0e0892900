"""Getting the cards, and the user's own."""
