"""The deck editor, and the pages about one deck."""
