"""How the player is doing. All of it is derived from the log of answers.

- `log` writes and reads the answers, `export` writes them out, and `sealed` hides an exam's.
- `scores` and `rating` are the maths of totals and strength; `days` counts practice by date.
- `leaks` searches `plays`, sorted into `areas`, for `habits` that `evidence` says are no accident.
- `lessons` are the mistakes that come back, on the days that `schedule` gives.
- `stats` reads each figure from the log, `report` gathers them, and `sheets` words them.
"""
