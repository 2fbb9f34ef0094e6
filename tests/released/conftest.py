import pickle

import pytest

from tests.solved_once import solved_once  # noqa: F401
from trainer.solver import pool


@pytest.fixture(autouse=True)
def pool_in_this_process(monkeypatch):
    """Test workers already fill the cores. Jobs and results must still survive the journey."""

    def sent(value):
        return pickle.loads(pickle.dumps(value))

    def in_pool(work, jobs, first, shared, _workers, _report):
        for at in range(first, len(jobs)):
            yield at, sent(sent(work)(sent(shared), sent(jobs[at])))

    monkeypatch.setattr(pool, "_in_pool", in_pool)
