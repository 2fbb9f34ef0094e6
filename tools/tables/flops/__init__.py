"""Builds the tables in `data/flops/`, by solving a small game after the flop."""
