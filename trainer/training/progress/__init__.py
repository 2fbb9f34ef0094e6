"""How the player is doing. All of it is derived from the log of answers.

- `log` writes and reads the answers, and `export` writes them out.
- `scores` and `rating` are the maths of totals and strength.
- `leaks` searches `plays`, sorted into `areas`, for `habits` that `evidence` says are no accident.
- `lessons` are the mistakes that come back, and their schedule.
- `stats` gathers the figures, and `sheets` words them.
"""
