"""Fitting Bradley–Terry scores to comparisons, and bootstrapping the fit."""

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice._arguments import confidence, row_weights
from choicegames.ranking._graph import NoMaximumError, WinGraph
from choicegames.ranking._labels import Items, Labels, column, encode
from choicegames.ranking.bradley_terry import bt_terms, directed_wins, outcomes
from choicegames.ranking.scores import ScoreFit, fit_scores

__all__ = [
    "ScoreBootstrap",
    "bootstrap_bradley_terry",
    "bt_mle_exists",
    "fit_bradley_terry",
    "fit_win_matrix",
    "unbeaten_group",
]


def _comparisons(i: Any, j: Any, y: ArrayLike, items: Items) -> tuple[Labels, Ints, Ints, Floats]:
    labels, (i, j) = encode({"i": column(i, "i"), "j": column(j, "j")}, items)
    y = outcomes(i, j, y)
    if len(labels) == 0:
        raise ValueError("there are no comparisons")
    if (i == j).any():
        row = np.argmax(i == j)
        raise ValueError(f"row {row} compares {labels[i[row]]!r} with itself")
    return labels, i, j, y


def _fit(graph: WinGraph, wins: Floats, labels: Labels, penalty: float) -> ScoreFit:
    # Adding up repeated pairs first makes the cost of a step independent of the number of rows.
    pairs, totals = graph.merged(wins)
    # Each item's log-odds of winning, kept finite, is a start that saves a few steps.
    record = pairs.net(totals) / (pairs.degree(totals) + 1e-300)
    start = 2 * np.arctanh(0.99 * record)
    return fit_scores(pairs, lambda s: bt_terms(s, pairs, totals), labels, penalty, start)


def fit_bradley_terry(
    i: Any,
    j: Any,
    y: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    penalty: float = 0.0,
    items: Items = None,
) -> ScoreFit:
    """Fit scores s, with Pr(a beats b) = σ(s[a] − s[b]), by maximum likelihood.

    Parameters
    ----------
    i, j : sequence, length rows
        The two items of each comparison: indices from 0, or labels such as strings.
    y : array_like, shape (rows,)
        1 where `i` won, 0 where `j` won, or the share of the win that goes to `i` (0.5 for a tie).
    weights : array_like, shape (rows,), optional
        How many times each row occurred.
    penalty : float, default 0
        α in the objective log-likelihood − (α/2)·‖s‖². A positive α always gives a solution.
    items : int or sequence, optional
        The number of items, or their labels in the order wanted for the scores. By default labels are
        sorted and indices run to the largest one seen. List numbers here to use them as labels.

    Returns
    -------
    ScoreFit
        With `scores` that sum to zero, `items` and `standard_errors`.

    Raises
    ------
    NoMaximumError
        A ValueError, if there is no penalty and some group never loses to the rest. It names the group.

    Examples
    --------
    >>> fit = fit_bradley_terry(["a", "a", "a", "b"], ["b", "b", "b", "a"], [1, 1, 1, 1])
    >>> fit.items, fit.scores.round(4), fit.standard_errors.round(4)
    (('a', 'b'), array([ 0.5493, -0.5493]), array([0.5774, 0.5774]))
    """
    labels, i, j, y = _comparisons(i, j, y, items)
    return _fit(*directed_wins(len(labels), i, j, y, row_weights(weights, len(y))), labels, penalty)


def fit_win_matrix(wins: ArrayLike, *, penalty: float = 0.0, items: Items = None) -> ScoreFit:
    """Fit Bradley–Terry scores to a square matrix in which `wins[a, b]` counts the wins of a over b.

    The diagonal is ignored. Counts may be fractions, so a matrix of exact pair probabilities gives the
    scores that endless, evenly spread data would give. The rest is as in `fit_bradley_terry`.

    Examples
    --------
    >>> round(fit_win_matrix([[0, 70], [30, 0]]).difference(0, 1), 4)
    0.8473
    """
    wins = check.as_floats(wins, "wins").copy()
    if wins.ndim != 2 or wins.shape[0] != wins.shape[1]:
        raise ValueError(f"wins must be a square matrix, got shape {wins.shape}")
    np.fill_diagonal(wins, 0)
    check.require(np.isfinite(wins) & (wins >= 0), wins, "wins", "be finite and non-negative")
    labels = encode({}, len(wins) if items is None else items)[0]
    check.same_length(wins=wins, items=labels)
    winner, loser = np.nonzero(wins)
    return _fit(WinGraph(len(wins), winner, loser), wins[winner, loser], labels, penalty)


def unbeaten_group(i: Any, j: Any, y: ArrayLike, items: Items = None) -> list[Any]:
    """Return a smallest group of items that never loses to the rest, or [] if there is none.

    The arguments are those of `fit_bradley_terry`.

    Examples
    --------
    >>> unbeaten_group(["a", "b", "a"], ["b", "a", "c"], [1, 1, 1])
    ['a', 'b']
    """
    labels, i, j, y = _comparisons(i, j, y, items)
    return [labels[k] for k in directed_wins(len(labels), i, j, y)[0].unbeaten()]


def bt_mle_exists(i: Any, j: Any, y: ArrayLike, items: Items = None) -> bool:
    """Say whether the scores have a maximum-likelihood estimate: is the win graph strongly connected?

    Examples
    --------
    >>> bt_mle_exists([0, 1, 2], [1, 2, 0], [1, 1, 1]), bt_mle_exists([0, 1, 2], [1, 2, 0], [1, 1, 0])
    (True, False)
    """
    return not unbeaten_group(i, j, y, items)


class ScoreBootstrap(NamedTuple):
    """Scores refitted to resampled comparisons.

    Attributes
    ----------
    scores : ndarray, shape (resamples − failed, n)
    failed : int
        Resamples that had no maximiser. They are the most lopsided ones, so if there are many, the spread
        of the others understates the uncertainty.
    items : sequence
    """

    scores: Floats
    failed: int
    items: Labels

    @property
    def standard_errors(self) -> Floats:
        """The standard deviation of each centred score over the resamples."""
        return self.scores.std(axis=0, ddof=1)

    def differences(self, a: Any, b: Any) -> Floats:
        """Return the score of `a` less that of `b` in each resample."""
        for item in a, b:
            if item not in self.items:
                raise ValueError(f"{item!r} is not one of the resampled items")
        return self.scores[:, self.items.index(a)] - self.scores[:, self.items.index(b)]

    def interval(self, a: Any, b: Any, level: float = 0.95) -> tuple[float, float]:
        """Return the percentile interval of `differences`."""
        tail = (1 - confidence(level)) / 2
        low, high = np.quantile(self.differences(a, b), [tail, 1 - tail])
        return float(low), float(high)


def bootstrap_bradley_terry(
    i: Any,
    j: Any,
    y: ArrayLike,
    resamples: int,
    rng: np.random.Generator | int,
    *,
    penalty: float = 0.0,
    items: Items = None,
) -> ScoreBootstrap:
    """Refit the scores to `resamples` data sets, each drawn from the rows with replacement.

    The other arguments are those of `fit_bradley_terry`.

    Raises
    ------
    NoMaximumError
        If the data themselves have no maximiser, or fewer than 2 of the resamples have one.

    Examples
    --------
    >>> boot = bootstrap_bradley_terry([0] * 100, [1] * 100, [1] * 70 + [0] * 30, 100, rng=0)
    >>> print(boot.failed, boot.differences(0, 1).std().round(1))
    0 0.2
    """
    labels, i, j, y = _comparisons(i, j, y, items)
    resamples, rng = check.integer(resamples, "resamples", 2), check.generator(rng)
    check.fits_in_memory(resamples * len(labels), f"{resamples:,} resamples of {len(labels):,} scores")
    _fit(*directed_wins(len(labels), i, j, y), labels, penalty)
    scores = []
    for _ in range(resamples):
        rows = rng.integers(len(y), size=len(y))
        with suppress(NoMaximumError):
            scores.append(
                _fit(*directed_wins(len(labels), i[rows], j[rows], y[rows]), labels, penalty).scores
            )
    if len(scores) < 2:
        raise NoMaximumError(
            f"only {len(scores)} of {resamples} resamples have a maximiser; pass a `penalty`"
        )
    return ScoreBootstrap(np.array(scores), resamples - len(scores), labels)
