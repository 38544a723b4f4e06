"""Calls the peers in their environments, and prints Markdown tables."""

import atexit
import pickle
import subprocess
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent


class PeerFailed(Exception):
    pass


@cache
def _worker(environment):
    python = HERE.parents[1] / environment / "bin" / "python"
    if not python.exists():
        raise PeerFailed(f"{environment} is missing; `make bench-library` sets it up")
    worker = subprocess.Popen(
        [python, HERE / "library_peers.py"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    atexit.register(worker.communicate)
    return worker


def peer(name, *arguments, timed=True):
    """The CPU time and answer of a function of library_peers.py."""
    # pyDVL needs NumPy 1, and the others NumPy 2.
    worker = _worker(".venv-peers-pydvl" if name.startswith("pydvl") else ".venv-peers")
    try:
        pickle.dump((name, arguments, timed), worker.stdin)
        worker.stdin.flush()
        reply = pickle.load(worker.stdout)
    except (EOFError, BrokenPipeError):
        _worker.cache_clear()
        raise PeerFailed(f"its process ended with status {worker.wait()}") from None
    if isinstance(reply, str):
        raise PeerFailed(" ".join(reply.split()))
    return reply


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def verdict(target, met):
    return f"{target}: {'met' if met else '**missed**'}"
