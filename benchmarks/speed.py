"""Pure Python, the compiled build, the release and the peers, interleaved in one run, in CPU time.

python benchmarks/speed.py [--compiled DIR] [--release DIR] [--peers PYTHON] [--rounds N] [GAME...]

For the peers: python3 -m venv build/peers && build/peers/bin/pip install rlcard catanatron open_spiel
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parent.parent
RELEASE = "8863799"
GAMES = ("fuego", "heat", "blood-rage", "fired-up")
KINDS = {"advice": "Advice playouts", "random": "Random decisions", "copy": "Copies in mid-game"}
PEERS = {"bridge": "RLCard bridge", "catan": "Catanatron", "hearts": "OpenSpiel hearts"}
Samples = dict[tuple[str, str, str], list[float]]
"""By contestant, kind of work and game: the rate in each round."""


def start(python: str, source: Path) -> subprocess.Popen[str]:
    """A worker that imports Rulebook from `source`."""
    command = [python, str(PROJECT / "benchmarks" / "speed_worker.py")]
    environment = {**os.environ, "PYTHONPATH": str(source)}
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(worker: subprocess.Popen[str], request: str) -> float:
    assert worker.stdin and worker.stdout
    print(request, file=worker.stdin, flush=True)
    return float(worker.stdout.readline() or sys.exit(f"The worker failed at '{request}': see above."))


def release_in(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE, "rulebook"], cwd=PROJECT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def compiled_in(folder: Path) -> Path:
    print("Compiling...", file=sys.stderr)
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", str(folder), str(PROJECT)]
    subprocess.run(install, env={**os.environ, "RULEBOOK_COMPILE": "1"}, check=True)
    return folder


def measure(sources: dict[str, Path], peers: str | None, games: list[str], rounds: int) -> Samples:
    requests = [(name, kind, game) for kind in KINDS for game in games for name in sources]
    samples: Samples = defaultdict(list)
    with ExitStack() as stack:
        workers = {name: stack.enter_context(start(sys.executable, source)) for name, source in sources.items()}
        if peers:
            workers["peers"] = stack.enter_context(start(peers, PROJECT))
            requests += [("peers", "peer", game) for game in PEERS]
        for number in range(rounds):
            for name, kind, game in requests:
                samples[name, kind, game].append(ask(workers[name], f"{kind} {game} {number}"))
    return samples


def report(samples: Samples, games: list[str]) -> None:
    """Medians over the rounds. A ratio is taken within each round, so that a busy spell bears on both sides."""
    for kind, title in KINDS.items():
        print(f"\n| {title} a second | Release | Pure Python | Compiled |\n|---|---|---|---|")
        for game in games:
            release = samples["release", kind, game]
            cells = [game, f"{median(release):,.0f}"]
            for rates in (samples["pure", kind, game], samples["compiled", kind, game]):
                ratio = median(now / then for now, then in zip(rates, release, strict=True))
                cells.append(f"{median(rates):,.0f} ({ratio:.2f}×)")
            print(f"| {' | '.join(cells)} |")
    print()
    for game, title in PEERS.items():
        found = samples.get(("peers", "peer", game))
        print(f"{title}: {f'{median(found):,.0f} random decisions a second' if found else 'not run without --peers'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--compiled", type=Path, help="a compiled `pip install --target`; by default one is built")
    parser.add_argument("--release", type=Path, help=f"a checkout of the release; by default, commit {RELEASE}")
    parser.add_argument("--peers", help="a Python that has the peers installed")
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    if given.release and not (given.release / "rulebook").is_dir():
        parser.error(f"{given.release} holds no Rulebook")
    if given.compiled and not any(given.compiled.glob("rulebook_*__mypyc*")):
        parser.error(f"{given.compiled} holds no compiled Rulebook")
    with TemporaryDirectory() as scratch:
        sources = {
            "release": given.release or release_in(Path(scratch, "release")),
            "pure": PROJECT,
            "compiled": given.compiled or compiled_in(Path(scratch, "compiled")),
        }
        report(measure(sources, given.peers, given.games, given.rounds), given.games)


if __name__ == "__main__":
    main()
