"""From what a player asks for to solved questions.

`recipes` reads the options that he types into `filters`. `events` finds the tournaments of
those `kinds` that meet them; `tables` draws a table of one, and `fitting` draws until it has a
decision that is sound to ask. `asking` solves it and weighs its hands, less those that the `future`
would flip, and the `dealer` keeps the stream balanced. `one_table` asks at a table of the player's.
"""
