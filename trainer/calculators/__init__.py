"""ICM, deals, equity, ranges and EV."""
