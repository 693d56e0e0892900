"""Animo at the table, where people play it."""
