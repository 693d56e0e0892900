"""Playing decks: hands, odds, batches of games and the playtest table."""
