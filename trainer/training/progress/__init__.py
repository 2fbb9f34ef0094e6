"""The log of answers, and all that follows from it: rating, leaks and reviews."""
