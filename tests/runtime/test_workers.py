"""Jobs are shared between this process and its workers."""

import os

import pytest

from rulepress.model.problems import SetupError
from rulepress.runtime.cache import Cache
from rulepress.runtime.workers import WORTH_A_POOL_SECONDS, Workers

LONG = 2 * WORTH_A_POOL_SECONDS


def with_process(number):
    return number, os.getpid()


def end_if_worker(parent):
    if os.getpid() != parent:
        os._exit(1)


@pytest.fixture
def workers():
    pair = Workers(2, Cache(None))
    yield pair
    pair.close()


def test_two_processes_in_all_take_turns_and_the_results_keep_their_order(workers):
    numbers, processes = zip(*workers.map(with_process, range(5), LONG), strict=True)
    assert numbers == (0, 1, 2, 3, 4)
    assert set(processes[::2]) == {os.getpid()}
    assert processes[1] == processes[3] != os.getpid()
    # A single job finds this process's templates and pictures ready.
    assert list(workers.map(with_process, [5], LONG)) == [(5, os.getpid())]


def test_a_run_that_is_abandoned_leaves_nothing_to_the_next(workers):
    abandoned = workers.map(with_process, range(40), LONG)
    next(abandoned)
    abandoned.close()
    assert [number for number, _ in workers.map(with_process, [7, 8], LONG)] == [7, 8]


def test_a_worker_that_dies_gives_a_message_and_is_replaced(workers):
    with pytest.raises(SetupError, match="a worker process stopped"):
        list(workers.map(end_if_worker, [os.getpid()] * 2, LONG))
    assert len({process for _, process in workers.map(with_process, [1, 2], LONG)}) == 2
