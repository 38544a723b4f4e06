"""The win graph: whether it has a maximiser, and linear systems in its Laplacian."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.ranking._labels import Labels

# A banded factorisation takes about n·width² operations. Past this, conjugate gradients are quicker.
_BANDED_WORK = 2e8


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


@dataclass(frozen=True)
class WinGraph:
    """`n` items, with an edge from each winner to its loser. Edges may repeat."""

    n: int
    winner: Ints
    loser: Ints

    def sparse(self, weights: Floats | None = None) -> Any:
        from scipy.sparse import coo_array

        weights = np.ones(len(self.winner)) if weights is None else weights
        return coo_array((weights, (self.winner, self.loser)), shape=(self.n, self.n))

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

        return connected_components(self.sparse().tocsr(), connection=connection)[1]

    def unbeaten(self) -> Ints:
        """Return a smallest group that never loses to the rest; it is empty if there is none."""
        group = self.components("strong")
        if not group.any():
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

            # No order gives a band narrower than the mean number of distinct opponents.
            edges = self.sparse().tocsr()
            if (edges.nnz / 2) ** 2 / self.n > _BANDED_WORK:
                return self._conjugate_gradients
            position = np.argsort(reverse_cuthill_mckee(edges))
        first, second = position[self.winner], position[self.loser]
        offset = np.abs(first - second)
        width = int(offset.max(initial=0)) + 1
        if self.n * width**2 > _BANDED_WORK:
            return self._conjugate_gradients
        cell, order = offset * self.n + np.minimum(first, second), np.argsort(position)

        def banded(weights: Floats, ridge: float, b: Floats) -> Floats:
            from scipy.linalg import solveh_banded

            band = -np.bincount(cell, weights, width * self.n).reshape(width, self.n).astype(float)
            band[0] = self._diagonal(weights, ridge)[order]
            return solveh_banded(band, b[order], lower=True, check_finite=False)[position]

        return banded

    def _diagonal(self, weights: Floats, ridge: float) -> Floats:
        # The slight excess makes the singular Laplacian definite. It alters the steps, not their limit.
        return self.degree(weights) * (1 + 1e-13) + ridge + 1e-300

    def _conjugate_gradients(self, weights: Floats, ridge: float, b: Floats) -> Floats:
        from scipy.sparse.linalg import LinearOperator, cg

        diagonal, wins, shape = self._diagonal(weights, ridge), self.sparse(weights), (self.n, self.n)
        losses = wins.T
        matrix = LinearOperator(shape, lambda x: diagonal * x - wins @ x - losses @ x, dtype=float)
        return cg(matrix, b, rtol=1e-5, M=LinearOperator(shape, lambda x: x / diagonal, dtype=float))[0]
