"""How near the best an action must be to count as right, in big blinds' worth."""

MARGIN = 0.05
"""The least. `solver/margins.py` widens it by the error of each comparison."""
