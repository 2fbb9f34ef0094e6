import numpy as np

from trainer.game.settlement import Results


def all_in(spot, ranks):
    """Results in which every seat with a rank above 0 was all in, and the others only posted."""
    ranks = np.array(ranks)
    return Results(np.where(ranks > 0, spot.stakes, spot.posted).astype(float), ranks)
