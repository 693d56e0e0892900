"""Importing, exporting, saving lists and trading."""
