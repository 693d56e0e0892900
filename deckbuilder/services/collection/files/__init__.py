"""The collection and files: imports, exports, printed lists and trades."""
