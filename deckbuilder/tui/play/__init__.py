"""Hands, odds, batches of games and the playtest table."""
