"""A fixed paper that measures ICM intuition."""
