"""A spot, its payouts, how pots are settled and what stacks are worth."""
