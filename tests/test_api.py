import subprocess
import sys

import numpy as np
import pytest

import trainer


def test_the_api_is_five_names_and_no_package_hides_one():
    assert trainer.__all__ == ["Range", "Spot", "equity", "icm", "solve"]
    assert all(callable(getattr(trainer, name)) for name in trainer.__all__)


def test_importing_the_package_loads_no_numpy():
    code = "import sys, trainer; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: trainer.Spot([5], (1, 2), [1]),
        lambda: trainer.icm([5, -1], [1]),
        lambda: trainer.Range("AZ"),
        lambda: trainer.equity("AhKh", "AhQh"),
        lambda: trainer.solve(trainer.Spot([9, 9], (1, 2), [1])).node(1),
    ],
)
def test_bad_input_is_a_value_error(call):
    with pytest.raises(ValueError, match=r"\w"):
        call()


def test_a_size_may_be_a_numpy_number():
    spot = trainer.Spot([9, 9], (0.5, 1), [1])
    first = trainer.solve(spot, open=np.float32(2.5)).decision(0)
    assert ("raise", 2.5) in [(each.action, each.to) for each in first.actions]
