"""Has the parent serve a made-up conversation, so that its children need not each warm Python up.

The first calls of a function fill caches and specialise its bytecode. In a child, each such write also
copies a page of the parent's memory.
"""

import io
import marshal
import sys
from pathlib import Path

import numpy as np

from axiomlab.kit.callables import set_function
from axiomlab.kit.statements import Cell, split

from . import child
from .wire import Batch, Load, Skipped, encode, framed, request_for

ROUNDS = 12

_MODULE = "_rehearsal"
_SOURCE = """
import itertools
import math
import numpy as np
from collections.abc import Callable

def work(x, places, function, rng, *, scale):
    x = np.asarray(x, dtype=float)
    table = np.outer(x, np.ones(len(x))) + np.eye(len(x)) - np.zeros((3, 3))
    y = np.exp(x - x.max()) / np.sum(np.abs(x)) * np.log(np.max(table, axis=1) + scale) ** 2
    y[places] += np.where(x > 0, np.mean(x), np.minimum(x, 0))[np.argsort(x)].cumsum() @ table.T
    order = rng.permutation(np.arange(3)).tolist()
    parts = [frozenset(part) for part in itertools.combinations(order, 2)]
    return np.array(y), y.sum(), float(y.min()), np.all(y > 0), np.argmax(y), {parts[0]: function(parts[1])}
"""


def rehearse(folder: Path) -> bytes:
    """Returns what the last round sent."""
    statements = marshal.dumps([vars(statement) for statement in split([Cell(_MODULE, _SOURCE)])])
    load = Load(_MODULE, [(_MODULE, _SOURCE)], statements, Skipped(), [], {}, own_files=False, announce=False)
    arguments = np.ones(3), [0, 1, 2], set_function(range(8)), np.random.default_rng(0)
    request = request_for("work", arguments, {"scale": 1.0}, id)
    script = b"".join(framed(encode(message)) for message in (load, request, Batch([encode(request)] * 4)))
    for _ in range(ROUNDS):
        child.serve(io.BytesIO(script), sent := io.BytesIO(), folder)
    del sys.modules[_MODULE]
    return sent.getvalue()
