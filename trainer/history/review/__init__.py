"""Grading the decisions that the player really made."""
