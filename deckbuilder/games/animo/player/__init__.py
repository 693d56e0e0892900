"""The computer players. Each sees only what a person in its seat could."""
