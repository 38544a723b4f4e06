"""The win graph: whether it has a maximiser, and linear systems in its Laplacian."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.ranking._labels import Labels

# A banded factorisation takes about n·width² operations. Past this, conjugate gradients are quicker.
_BANDED_WORK = 2e8
_FEW_ITEMS = 64


class NoMaximumError(ValueError):
    """The likelihood has no finite maximiser that is unique up to a shift.

    Attributes
    ----------
    group : tuple
        Items that never lose to any item outside the group.
    """

    def __init__(self, message: str, group: tuple[Any, ...] = ()) -> None:
        super().__init__(message)
        self.group = group


def _diagonal(degree: Floats, ridge: float) -> Floats:
    # The slight excess makes the singular Laplacian definite. It alters the steps, not their limit.
    return degree * (1 + 1e-13) + ridge + 1e-300


@dataclass(frozen=True)
class WinGraph:
    """`n` items, with an edge from each winner to its loser. Edges may repeat."""

    n: int
    winner: Ints
    loser: Ints

    @cached_property
    def _rows(self) -> tuple[Ints | slice, Ints]:
        """The order that sorts the edges by winner, and where each winner's edges then start."""
        in_order = (self.winner[1:] >= self.winner[:-1]).all()
        order = slice(None) if in_order else np.argsort(self.winner)
        return order, np.searchsorted(self.winner[order], np.arange(self.n + 1))

    def sparse(self, weights: Floats | None = None) -> Any:
        """The matrix with a row for each winner. It shares memory, so it must not be changed."""
        from scipy.sparse import csr_array

        order, starts = self._rows
        weights = np.ones(len(self.winner)) if weights is None else weights
        return csr_array((weights[order], self.loser[order], starts), shape=(self.n, self.n))

    def merged(self, weights: Floats) -> tuple["WinGraph", Floats]:
        """Return the graph with each edge once, in order, and the summed weights, which must be positive."""
        if self.n**2 <= 4 * len(weights):
            totals = np.bincount(self.winner * self.n + self.loser, weights)
            cells = np.flatnonzero(totals > 0)
            return WinGraph(self.n, *np.divmod(cells, self.n)), totals[cells].astype(float)
        from scipy.sparse import coo_array

        table = coo_array((weights, (self.winner, self.loser)), shape=(self.n, self.n)).tocsr().tocoo()
        return WinGraph(self.n, table.row.astype(np.intp), table.col.astype(np.intp)), table.data

    def net(self, flow: Floats) -> Floats:
        """Sum, for each item, the flow on its wins less the flow on its losses."""
        return np.bincount(self.winner, flow, self.n) - np.bincount(self.loser, flow, self.n).astype(float)

    def degree(self, weights: Floats) -> Floats:
        return np.bincount(self.winner, weights, self.n) + np.bincount(self.loser, weights, self.n).astype(
            float
        )

    def laplacian(self, weights: Floats) -> Floats:
        check.fits_in_memory(self.n**2, f"a dense matrix for {self.n:,} items")
        matrix = np.zeros((self.n, self.n))
        np.subtract.at(matrix, (self.winner, self.loser), weights)
        matrix += matrix.T
        np.fill_diagonal(matrix, self.degree(weights))
        return matrix

    def components(self, connection: str) -> Ints:
        """Number each item's "weak" or "strong" component."""
        from scipy.sparse.csgraph import connected_components

        # SciPy's search for strong components needs each edge once.
        edges = self.sparse().copy()
        edges.sum_duplicates()
        return connected_components(edges, connection=connection)[1]

    def _small_and_strong(self) -> bool:
        """Whether every item reaches every other, where that is quicker to tell than to set SciPy up."""
        if self.n > _FEW_ITEMS:
            return False
        reach = np.eye(self.n, dtype=np.float32)
        reach[self.winner, self.loser] = 1
        for _ in range((self.n - 1).bit_length()):
            reach = np.minimum(reach @ reach, 1)
        return bool(reach.all())

    def unbeaten(self) -> Ints:
        """Return a smallest group that never loses to the rest; it is empty if there is none."""
        if self._small_and_strong() or not (group := self.components("strong")).any():
            return np.zeros(0, dtype=np.intp)
        sizes = np.bincount(group)
        sizes[group[self.loser[group[self.winner] != group[self.loser]]]] = self.n + 1
        return np.flatnonzero(group == group[np.argmin(sizes[group])])

    def require_maximum(self, labels: Labels) -> None:
        members = self.unbeaten()
        if len(members) == 0:
            return
        group = tuple(labels[k] for k in members)
        names = ", ".join(map(repr, group[:10])) + (f" and {len(group) - 10} more" if len(group) > 10 else "")
        inside = np.isin(self.winner, members)
        cause = f"the group {{{names}}} never loses to the other items"
        if np.isin(self.loser[inside], members).all():
            cause += ", and is never compared with them"
        remedy = "Add comparisons, leave the group out, or pass a positive `penalty`"
        if isinstance(labels, range) and len(group) == 1 and not inside.any():
            remedy += ". Numbers are indices from 0; to use them as labels, list them in `items`"
        raise NoMaximumError(f"no maximum-likelihood estimate exists: {cause}. {remedy}", group)

    def solver(self) -> Callable[[Floats, float, Floats], Floats]:
        """Return a function of (edge weights, ridge, b) that solves (Laplacian + ridge·I) x = b.

        `b` must sum to zero on each component, and x is determined only up to a shift of each.
        Conjugate gradients need about as many rounds as the graph is long, so a long thin graph, such as
        a chain, is instead ordered into a narrow band and factorised.
        """
        position = np.arange(self.n)
        if self.n**3 > _BANDED_WORK:
            from scipy.sparse.csgraph import reverse_cuthill_mckee

            # In any order, the items within two steps of one item span at most four bands.
            edges, near = self.sparse(), np.eye(1, self.n)[0]
            for _ in range(2):
                near += edges @ near + near @ edges
            if self.n * (np.count_nonzero(near) / 4) ** 2 > _BANDED_WORK:
                return self._conjugate_gradients
            position = np.argsort(reverse_cuthill_mckee(edges))
        first, second = position[self.winner], position[self.loser]
        offset = np.abs(first - second)
        width = int(offset.max(initial=0)) + 1
        if self.n * width**2 > _BANDED_WORK:
            return self._conjugate_gradients
        from scipy.linalg.lapack import dpbsv  # `solveh_banded` takes longer over its checks than this takes

        cell, order = offset * self.n + np.minimum(first, second), np.argsort(position)

        def banded(weights: Floats, ridge: float, b: Floats) -> Floats:
            band = -np.bincount(cell, weights, width * self.n).reshape(width, self.n).astype(float)
            band[0] = _diagonal(self.degree(weights), ridge)[order]
            _, x, failed = dpbsv(band, b[order], lower=True)
            if failed:
                raise np.linalg.LinAlgError("the Laplacian is not positive definite")
            return x[position]

        return banded

    def _conjugate_gradients(self, weights: Floats, ridge: float, b: Floats) -> Floats:
        from scipy.sparse.linalg import LinearOperator, cg

        wins, ones, shape = self.sparse(weights), np.ones(self.n), (self.n, self.n)
        losses = wins.T
        diagonal = _diagonal(wins @ ones + losses @ ones, ridge)
        matrix = LinearOperator(shape, lambda x: diagonal * x - wins @ x - losses @ x, dtype=float)
        return cg(matrix, b, rtol=1e-5, M=LinearOperator(shape, lambda x: x / diagonal, dtype=float))[0]
