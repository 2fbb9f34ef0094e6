"""Net winnings, as they were and without the luck of all-ins."""
