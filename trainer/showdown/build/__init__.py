"""Builds the tables in `data/equity/` from eval7. Needs the `tables` extra."""
