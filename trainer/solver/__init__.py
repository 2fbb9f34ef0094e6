"""The equilibrium of all-in-or-fold, and the breakdown behind a verdict."""
