"""The rules, stated once: a spot, its betting, and how a hand is settled."""
