"""Folding, calling and shoving side by side."""
