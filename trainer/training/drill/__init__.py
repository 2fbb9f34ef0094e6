"""A run of questions, each graded and stored."""
