"""The coach's desk, and next week's pack: they draw on both packs and hand histories."""
