"""Finds the Nash equilibrium of a spot before the flop, all in or fold or with raises.

Start at `equilibrium.solve`. It goes through four steps.

1. The game. A `Menu` says which actions are considered, and a `Tree` lists every decision and every
   terminal that they lead to. `Payoffs` values each way that a pot can end, by ICM.
2. Evaluation. For given ranges, `Play` says how likely each terminal is and who holds what there,
   counting card `Removal`. `showdowns` and `flops` give the odds of each ending, and `Game` turns
   them into what each action is worth to each of the 169 hands.
3. Learning, by counterfactual regret minimisation (`regrets`). Evaluations are slow, so the rounds
   between them use a `LinearModel`. A `Schedule` says when to evaluate, and when to stop.
4. The `Solution`: ranges and gains, with `margins` for their errors and `trust` for its warnings.

The whole table is always solved, so a decision has one answer however it is reached.
"""
