"""Fitted scores and their uncertainty, for Bradley–Terry and Plackett–Luce alike."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from choicegames import _checks as check
from choicegames._checks import Floats
from choicegames.choice._arguments import confidence
from choicegames.choice._newton import Evaluation, maximise
from choicegames.choice.logit import sigmoid
from choicegames.ranking._graph import NoMaximumError, WinGraph
from choicegames.ranking._labels import Labels

__all__ = ["NoMaximumError", "ScoreFit"]

# Both models give the log-likelihood and two numbers for each edge of the win graph: a flow, whose net
# sum at each item is the gradient, and a weight, whose Laplacian is minus the Hessian.
Terms = tuple[float, Floats, Floats]

# A longer step could throw an item so far that its curvature underflows.
_LONGEST_STEP = 8.0


@dataclass(frozen=True, eq=False)
class ScoreFit:
    """Scores under which item a beats item b with probability σ(score of a − score of b).

    Errors come from a dense matrix, which is computed when first needed.

    Attributes
    ----------
    scores : ndarray, shape (n,)
        They sum to zero.
    items : sequence
        The label of each score, or ``range(n)``. The methods take these labels.
    log_likelihood : float
        At the scores, without the penalty.
    penalty : float

    Examples
    --------
    >>> from choicegames import fit_win_matrix
    >>> fit = fit_win_matrix([[0, 70], [30, 0]], items=["new", "old"])
    >>> fit.ranking, round(fit.win_prob("new", "old"), 3)
    (['new', 'old'], 0.7)
    >>> np.round(fit.interval("new", "old"), 3)
    array([0.42 , 1.275])
    """

    scores: Floats
    items: Labels
    log_likelihood: float
    penalty: float
    _graph: WinGraph = field(repr=False)
    _weights: Floats = field(repr=False)

    @property
    def ranking(self) -> list[Any]:
        """The items, best first."""
        return [self.items[k] for k in np.argsort(-self.scores, kind="stable")]

    @property
    def information(self) -> Floats:
        """L, minus the Hessian of the log-likelihood at the scores, without the penalty."""
        return self._graph.laplacian(self._weights)

    @cached_property
    def covariance(self) -> Floats:
        """The covariance L⁺ of the centred scores; with a penalty, that of the Laplace posterior."""
        return centred_inverse(self.information, self.penalty)

    @cached_property
    def sampling_covariance(self) -> Floats:
        """The covariance over repeated experiments. It differs from `covariance` only with a penalty."""
        return self.covariance @ self.information @ self.covariance if self.penalty else self.covariance

    @property
    def standard_errors(self) -> Floats:
        """The standard error of each centred score, from `covariance`."""
        return np.sqrt(np.maximum(np.diag(self.covariance), 0))

    def as_dict(self) -> dict[Any, float]:
        """Map each item to its score."""
        return dict(zip(self.items, self.scores.tolist()))

    def relative_to(self, reference: Hashable) -> tuple[Floats, Floats]:
        """Return the scores and standard errors when the score of `reference` is fixed at 0."""
        k, cov = self._index(reference), self.covariance
        return self.scores - self.scores[k], np.sqrt(np.maximum(np.diag(cov) + cov[k, k] - 2 * cov[k], 0))

    def difference(self, a: Hashable, b: Hashable) -> float:
        """Return the score of `a` less that of `b`."""
        return float(self.scores[self._index(a)] - self.scores[self._index(b)])

    def difference_se(self, a: Hashable, b: Hashable) -> float:
        """Return the standard error of `difference`."""
        return float(self.relative_to(b)[1][self._index(a)])

    def interval(self, a: Hashable, b: Hashable, level: float = 0.95) -> tuple[float, float]:
        """Return the normal-theory confidence interval for `difference`."""
        from scipy.special import ndtri

        reach = float(ndtri((1 + confidence(level)) / 2)) * self.difference_se(a, b)
        return self.difference(a, b) - reach, self.difference(a, b) + reach

    def win_prob(self, a: Hashable, b: Hashable) -> float:
        """Return the fitted chance that `a` beats `b`."""
        return float(sigmoid(self.difference(a, b)))

    def _index(self, item: Hashable) -> int:
        if item not in self.items:
            raise ValueError(f"{item!r} is not one of the fitted items")
        return self.items.index(item)


def centred_inverse(laplacian: Floats, penalty: float) -> Floats:
    """Invert laplacian + penalty·I on the vectors that sum to zero. `laplacian` is overwritten."""
    from scipy.linalg.lapack import dpotrf, dpotri

    n = len(laplacian)
    # Any positive constant fills the null direction; one of the matrix's own size loses no digits.
    laplacian += (np.trace(laplacian) / n or penalty or 1) / n
    laplacian[np.diag_indices(n)] += penalty
    factor, failed = dpotrf(laplacian.T, overwrite_a=True)
    if failed:
        raise ValueError("the scores have no covariance: some comparisons carry next to no information")
    inverse = dpotri(factor, overwrite_c=True)[0]
    inverse += np.triu(inverse, 1).T
    means = inverse.mean(axis=0)
    inverse -= means
    inverse -= (means - means.mean())[:, None]
    return inverse


def fit_scores(
    graph: WinGraph,
    terms: Callable[[Floats], Terms],
    labels: Labels,
    penalty: float,
    start: Floats | None = None,
) -> ScoreFit:
    """Maximise the log-likelihood less (penalty/2)·‖s‖² by Newton's method."""
    penalty = check.positive_number(penalty, "penalty", allow_zero=True)
    if graph.n < 2:
        raise ValueError(f"a fit needs at least 2 items, got {graph.n}")
    if penalty == 0:
        graph.require_maximum(labels)
    group = graph.components("weak") if penalty else np.zeros(graph.n, dtype=np.intp)
    solve, sizes = graph.solver(), np.bincount(group)

    def centre(x: Floats) -> Floats:
        return x - (np.bincount(group, x) / sizes)[group]

    def objective(s: Floats) -> Evaluation:
        log_likelihood, flow, weights = terms(s)

        def newton_step() -> tuple[Floats, Floats]:
            gradient = centre(graph.net(flow) - penalty * s)
            step = centre(solve(weights, penalty, gradient))
            if step.max() - step.min() > _LONGEST_STEP:
                step /= max(1, np.abs(step[graph.winner] - step[graph.loser]).max() / _LONGEST_STEP)
            return gradient, step

        return log_likelihood - penalty / 2 * float(s @ s), newton_step

    scores, converged = maximise(objective, np.zeros(graph.n) if start is None else centre(start))
    log_likelihood, _, weights = terms(scores)
    if not (converged and math.isfinite(log_likelihood)):
        raise ValueError("the scores did not settle: the data nearly lack a maximum; use a larger `penalty`")
    return ScoreFit(scores, labels, log_likelihood, penalty, graph, weights)
