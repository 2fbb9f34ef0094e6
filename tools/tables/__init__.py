"""Builds the tables in `data/equity/` and `data/flops/`. Needs the `tables` extra."""
