import multiprocessing
import os
import time

import pytest

from trainer.errors import InputError, PushfoldError
from trainer.solver import pool


def work(shared, job):
    return shared + job, os.getpid(), os.environ.get("MKL_NUM_THREADS")


def nap(seconds, job):
    time.sleep(seconds if job else 0)


def fail(fault, job):
    if job == 1 and fault == "dies":
        os._exit(1)
    if job == 1:
        raise InputError("job 1 is bad")


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(pool, "WORTH_A_POOL", 0)
    monkeypatch.setattr(pool, "_TRIAL", 0)
    monkeypatch.setattr(pool, "cores", lambda: 2)


def test_a_small_job_stays_in_this_process():
    assert {pid for _, pid, _ in pool.run_jobs(work, range(5), 0)} == {os.getpid()}


def test_workers_have_one_thread_and_results_keep_their_order(eager, monkeypatch):
    monkeypatch.setenv("MKL_NUM_THREADS", "8")
    heard = []
    results = pool.run_jobs(work, range(20), 100, heard.append)
    assert [value for value, _, _ in results] == list(range(100, 120))
    assert all(pid != os.getpid() and threads == "1" for _, pid, threads in results[1:])
    assert heard == sorted(heard) and heard[-1] == 1
    assert os.environ["MKL_NUM_THREADS"] == "8"


def test_an_interruption_leaves_no_worker_behind(eager):
    def watch(done):
        if multiprocessing.active_children():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        pool.run_jobs(nap, range(20), 3600, watch)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("fault", "said"), [("refuses", "job 1 is bad"), ("dies", "memory")])
def test_a_worker_that_fails_gives_a_message(eager, fault, said):
    with pytest.raises(PushfoldError, match=said):
        pool.run_jobs(fail, range(4), fault)
    assert not multiprocessing.active_children()
