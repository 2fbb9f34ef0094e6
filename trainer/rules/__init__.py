"""Rules of thumb: a decision's solution in a few terms that a player can remember."""
