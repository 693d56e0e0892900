"""Changing the physical collection, always through `ledger`, and reporting on it."""
