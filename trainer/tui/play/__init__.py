"""Playing a table out: setting a game up, the game, and its result."""
