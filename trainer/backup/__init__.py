"""Copying all of a player's data, and merging a copy back."""
