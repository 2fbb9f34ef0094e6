"""The parts of screens that ask for a spot."""
