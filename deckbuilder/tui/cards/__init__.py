"""Finding and looking at cards."""
