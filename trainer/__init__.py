"""A terminal trainer for all-in-or-fold tournament decisions under ICM."""
