"""Dealing, grading and explaining questions.

A `question` comes from `dealing`, is put in one of the `ways` by a `drill`, and gets its reason
from `explaining`. Its `answer` goes to the log, which `progress` and `assessment` report on.
"""
