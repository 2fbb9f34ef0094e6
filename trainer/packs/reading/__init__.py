"""From a coach's file to a pack."""
