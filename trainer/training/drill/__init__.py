"""A run of questions, each graded and stored.

`session` has the `Drill`, which takes questions from a `supply` and gives each answer a `verdict`.
`custom` starts one from the dealer's questions.
"""
