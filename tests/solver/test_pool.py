import multiprocessing
import os
import time

import pytest

from trainer.solver import pool


def work(shared, job):
    return shared + job, os.getpid(), os.environ.get("MKL_NUM_THREADS")


def nap(seconds, job):
    time.sleep(seconds)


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
        pool.run_jobs(nap, range(2000), 0.05, watch)
    assert not multiprocessing.active_children()
