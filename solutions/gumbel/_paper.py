"""Small numbers and written-out sums for the pen-and-paper problems."""

from collections.abc import Iterable
from random import Random

import numpy as np

from axiomlab.course.problems import tex


def split(rng: Random, total: int, parts: int) -> np.ndarray:
    """Positive whole numbers that add up to `total`."""
    return np.diff([0, *sorted(rng.sample(range(1, total), parts - 1)), total])


def added(terms: Iterable[float]) -> str:
    """The sum written out in LaTeX, as in `3 - 1 + 2`."""
    return " + ".join(map(tex, terms)).replace("+ -", "- ")


def logs(worths: Iterable[float]) -> list[str]:
    """Table cells for the logarithms of whole numbers and their reciprocals."""
    return ["$0$" if w == 1 else rf"$\log {w:g}$" if w > 1 else rf"$-\log {1 / w:g}$" for w in worths]


def listed(items: Iterable[int]) -> str:
    return ", ".join(map(str, items))
