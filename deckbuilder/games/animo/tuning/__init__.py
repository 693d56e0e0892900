"""What the search for better decks needs to know about Animo."""
