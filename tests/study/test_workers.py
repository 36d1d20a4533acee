"""Simulations on several processes, run as a user runs them: in a process of their own."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

START = """
import multiprocessing, os, sys, threading, time, rulebook
multiprocessing.set_start_method(sys.argv[1])
"""
NOTEBOOK = """
from concurrent.futures import ProcessPoolExecutor
PLACE = -1
def mine(view, moves):
    return moves[PLACE]
study = dict(games=6, players=2, seed=1, bots=[mine, lambda view, moves: moves[0]], measure=lambda game: {"n": PLACE})
rows = rulebook.simulate("fuego", **study).rows
assert rulebook.simulate("fuego", jobs=2, **study).rows == rows
with ProcessPoolExecutor(1) as pool:
    assert rulebook.simulate("fuego", executor=pool, **study).rows == rows
lock = threading.Lock()
try:
    print(rulebook.simulate("fuego", 2, bots=lambda view, moves: lock and moves[0], jobs=2).games, "games")
except rulebook.RulebookError as error:
    print(error)
"""
ENDLESS = """
import rulebook.cli
def stuck(view, moves):
    os.write(1, b"playing\\n")
    time.sleep(600)
rulebook.cli.simulate = lambda *given, **more: rulebook.simulate(*given, **more | {"bots": stuck})
sys.exit(rulebook.cli.main("simulate fuego --games 100000 --jobs 2".split()))
"""
pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses fork and process groups")


@pytest.mark.parametrize(("method", "with_a_lock"), [("fork", "2 games"), ("spawn", "cannot be sent")])
def test_a_notebooks_functions_reach_the_workers(method, with_a_lock):
    done = subprocess.run([sys.executable, "-c", START + NOTEBOOK, method], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert with_a_lock in done.stdout


@pytest.mark.parametrize(
    ("method", "send", "number", "status"),
    [
        ("fork", "killpg", "SIGINT", 130),  # Ctrl+C reaches every process
        ("spawn", "killpg", "SIGINT", 130),
        ("fork", "kill", "SIGINT", 130),
        ("fork", "kill", "SIGKILL", -9),
    ],
)
def test_stopping_a_run_stops_its_workers_in_silence(method, send, number, status):
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + START + ENDLESS
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, method], start_new_session=True, **pipes) as run:
        try:
            assert run.stdout.readline() == "playing\n"
            getattr(os, send)(run.pid, getattr(signal, number))
            _, errors = run.communicate(timeout=60)  # ends only once no worker holds the pipes
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
    assert (run.returncode, errors) == (status, "")
