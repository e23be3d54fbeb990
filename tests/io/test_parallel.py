import itertools
import multiprocessing
import os
from contextlib import closing
from functools import partial

import pytest

from kgrag.core.errors import InputError, KgragError
from kgrag.io import machine, parallel
from kgrag.io.parallel import mapped
from tests.io import chores


@pytest.fixture
def four_cores(monkeypatch):
    monkeypatch.setattr(machine, "cores", lambda: 4)
    monkeypatch.setattr(machine, "room_for_copies", lambda: 10)


def processes(results):
    return {process for _, process in results}


def test_results_keep_their_order_whichever_process_is_slower():
    waits = [0, 0.2, *(number / 1e5 for number in range(200))]
    results = list(mapped(chores.stamped, waits, 3))
    assert [seconds for seconds, _ in results] == waits
    assert processes(results) > {os.getpid()}
    assert not multiprocessing.active_children()


def test_a_little_work_starts_no_worker(four_cores):
    assert processes(mapped(chores.stamped, [0] * 2000)) == {os.getpid()}


def test_much_work_starts_workers(four_cores, monkeypatch):
    monkeypatch.setattr(parallel, "_START_SECONDS", 0.01)
    assert len(processes(mapped(chores.stamped, [0.002] * 600))) > 1


def test_no_worker_starts_where_memory_has_no_room_for_one(four_cores, monkeypatch):
    monkeypatch.setattr(parallel, "_START_SECONDS", 0.001)
    monkeypatch.setattr(machine, "room_for_copies", lambda: 0.5)
    assert processes(mapped(chores.stamped, [0.001] * 100)) == {os.getpid()}


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = itertools.count()
    with closing(mapped(abs, numbers, 2)) as results:
        assert list(itertools.islice(results, 20_000)) == list(range(20_000))
    assert next(numbers) < 22_000
    assert not multiprocessing.active_children()


def test_stopping_while_workers_send_large_results_does_not_hang():
    with closing(mapped(chores.bulky, itertools.count(), 3)) as results:
        assert len(list(itertools.islice(results, 6))) == 6
    assert not multiprocessing.active_children()


def test_a_workers_error_comes_after_the_results_before_it():
    results = mapped(chores.refusing, range(50), 2)
    assert [next(results), next(results)] == [0, 1]
    with pytest.raises(InputError, match="Not two"):
        next(results)


def test_a_damaged_input_loses_none_of_the_items_before_the_damage():
    results = mapped(abs, map(chores.refusing, range(-300, 10)), 2)
    assert list(itertools.islice(results, 302)) == [abs(number) for number in range(-300, 2)]
    with pytest.raises(InputError, match="Not two"):
        next(results)


def test_an_item_that_kills_its_worker_loses_no_other():
    results = mapped(partial(chores.deadly, os.getpid()), range(40), 2, crashed=lambda item: None)
    assert list(results) == [0, 1, None, *range(3, 40)]


def test_a_dead_worker_is_an_error_unless_the_caller_has_a_result_for_it():
    with pytest.raises(KgragError, match="fewer jobs"):
        list(mapped(partial(chores.deadly, os.getpid()), range(5), 2))
