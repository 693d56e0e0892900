"""The playtest table: a game played by hand."""
