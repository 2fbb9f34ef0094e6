"""How near the best an action must be to count as right, in big blinds' worth."""

MARGIN = 0.05
ESTIMATE_MARGIN = 0.25
"""Where the answer rests on a flop's value, or on a range that was assumed."""
