"""Running batches of one task on other processes, which take a notebook's functions and stop when told."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any
from weakref import WeakSet

import loky
from loky.backend.reduction import dumps

from rulebook.core.errors import RulebookError

Task = Callable[[range], Iterable[Any]]
Submit = Callable[[range], Future[list[Any]]]
BATCHES_IN_FLIGHT = 256
_task: Task
"""In a worker of ours: the task that it was started with."""


def in_order(submit: Submit, batches: Iterable[range]) -> Iterator[Any]:
    waiting: deque[Future[list[Any]]] = deque()
    for batch in batches:
        waiting.append(submit(batch))
        if len(waiting) >= BATCHES_IN_FLIGHT:
            yield from waiting.popleft().result()
    while waiting:
        yield from waiting.popleft().result()


@contextmanager
def borrowed(executor: Executor, task: Task) -> Iterator[Submit]:
    """The caller's executor. It is left running, without whatever batches of ours had not begun."""
    futures: WeakSet[Future[list[Any]]] = WeakSet()
    with suppress(RulebookError):  # threads and forked processes may manage even so
        task = _by_value(task)

    def submit(batch: range) -> Future[list[Any]]:
        futures.add(future := executor.submit(_run, task, batch))
        return future

    try:
        yield submit
    finally:
        for future in list(futures):
            future.cancel()


@contextmanager
def started(jobs: int, task: Task) -> Iterator[Submit]:
    """Processes of our own. An error or Ctrl+C kills them in the middle of their batches."""
    if _python_forks():  # the task is inherited, with all that it refers to
        context = multiprocessing.get_context("fork")
    else:
        context, task = loky.backend.get_context("loky"), _by_value(task)
    pool = loky.ProcessPoolExecutor(jobs, context=context, initializer=_become_worker, initargs=(task, os.getpid()))

    def submit(batch: range) -> Future[list[Any]]:
        with _interrupts_held():  # the first call starts every process, and any call may hold the pool's locks
            future: Future[list[Any]] = pool.submit(_run_own_task, batch)
        return future

    try:
        yield submit
    except BrokenExecutor as error:
        raise RulebookError("A worker process died. Run with jobs=1 to see whether a bot is the cause.") from error
    finally:
        with _interrupts_held():
            pool.shutdown(kill_workers=True)


def _python_forks() -> bool:
    return (multiprocessing.get_start_method(allow_none=True) or multiprocessing.get_all_start_methods()[0]) == "fork"


def _by_value(task: Task) -> Task:
    """A task that carries the code of lambdas and a notebook's functions, which a new process cannot import."""
    try:
        dumps(task)
    except Exception as error:  # an object's own pickling may raise anything
        raise RulebookError(
            f"A bot or measure uses something that cannot be sent to another process ({error}). Use jobs=1."
        ) from None
    wrapped: Task = loky.wrap_non_picklable_objects(task, keep_wrapper=False)
    return wrapped


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl+C waits. Processes started meanwhile never see it, so none prints a traceback as it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    if not _python_forks():
        resource_tracker.ensure_running()  # starting it would lift the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker(task: Task, parent: int) -> None:
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A parent that is killed, as a restarted kernel is, cannot stop its workers."""
    while os.name == "nt" or os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _run_own_task(batch: range) -> list[Any]:
    return _run(_task, batch)


def _run(task: Task, batch: range) -> list[Any]:
    return list(task(batch))
