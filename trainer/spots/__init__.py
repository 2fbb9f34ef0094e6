"""A spot as users give it: its fields, seats, payout structures and opponents."""
