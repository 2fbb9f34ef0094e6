"""Playing a table out, hand after hand: by a player against the solver, or by the solver alone."""
