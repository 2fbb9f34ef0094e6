"""The study room, charts and sensitivity."""
