"""The 52 cards. A card is `4 * rank + suit`, with deuces as rank 0."""

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
