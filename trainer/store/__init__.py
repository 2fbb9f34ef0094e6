"""The player's data on disk."""
