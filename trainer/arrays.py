"""Names for the kinds of numpy array in use, and the one operation that all packages share."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Complex: TypeAlias = NDArray[np.complex128]
Bools: TypeAlias = NDArray[np.bool_]


def normalised(weights: Floats, axis: int = -1) -> Floats:
    """Scaled to sum to 1 along an axis."""
    chances: Floats = weights / weights.sum(axis=axis, keepdims=True)
    return chances
