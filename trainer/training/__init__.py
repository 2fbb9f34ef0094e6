"""Dealing, grading and explaining questions."""
