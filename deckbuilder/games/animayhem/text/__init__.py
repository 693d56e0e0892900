"""What cards do: their printed numbers, and the text that patterns can read."""
