"""The Bradley–Terry log-likelihood, its derivatives and the information in a design.

Row t of the data says that `i[t]` met `j[t]`, with `y[t]` = 1 if i won and 0 if j won; 0.5 is a tie.
Every quantity is a sum over the rows, not a mean.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice.logit import sigmoid
from choicegames.ranking._graph import NoMaximumError, WinGraph
from choicegames.ranking.scores import Terms, centred_inverse

__all__ = [
    "bt_covariance",
    "bt_gradient",
    "bt_hessian",
    "bt_log_likelihood",
    "bt_two_items",
    "fiedler_value",
    "sample_comparisons",
    "win_matrix",
]

# Edges handled at once; few enough to stay in the processor's cache.
_BLOCK = 2**13


def outcomes(i: Ints, j: Ints, y: ArrayLike) -> Floats:
    """Check the outcomes of the comparisons of `i` with `j`."""
    y = check.finite_array(y, "y", 1, allow_empty=True)
    check.same_length(i=i, j=j, y=y)
    check.require((y >= 0) & (y <= 1), y, "y", "be 1 (i won), 0 (j won) or between (a tie)")
    return y


def directed_wins(
    n: int, i: Ints, j: Ints, y: Floats, weights: Floats | float = 1
) -> tuple[WinGraph, Floats]:
    """Turn comparisons into edges from winner to loser, with the number of wins on each."""
    # Arithmetic on the flags is several times quicker than selecting by them.
    lost = y == 0
    swap = (j - i) * lost
    winner, loser, wins = i + swap, j - swap, weights * (y + lost)
    if (tied := (y < 1) & ~lost).any():
        winner, loser = np.append(winner, j[tied]), np.append(loser, i[tied])
        wins = np.append(wins, (weights * (1 - y))[tied])
    keep = slice(None) if wins.all() else wins > 0
    return WinGraph(n, winner[keep], loser[keep]), wins[keep]


def bt_terms(s: Floats, graph: WinGraph, wins: Floats) -> Terms:
    """Return the log-likelihood, and each edge's part in the gradient and in the Laplacian."""
    log_likelihood, flow, weights = 0.0, np.empty(len(wins)), np.empty(len(wins))
    for start in range(0, len(wins), _BLOCK):
        edges = slice(start, start + _BLOCK)
        lead = s.take(graph.winner[edges]) - s.take(graph.loser[edges])
        odds = np.exp(-np.abs(lead))
        favourite = 1 / (1 + odds)
        expected = wins[edges] * favourite
        log_likelihood += float(wins[edges] @ (np.minimum(lead, 0) - np.log1p(odds)))
        # The loser's chance is the favourite's after an upset, and `odds` times that otherwise.
        flow[edges] = expected * np.maximum(odds, lead < 0)
        weights[edges] = expected * odds * favourite
    return log_likelihood, flow, weights


def _pairs(n: int, i: ArrayLike, j: ArrayLike) -> tuple[Ints, Ints]:
    i = check.integer_array(i, "i", 1, below=n, allow_empty=True)
    j = check.integer_array(j, "j", 1, below=n, allow_empty=True)
    check.same_length(i=i, j=j)
    check.require(i != j, j, "j", "differ from i in each row, as an item cannot meet itself")
    return i, j


def _evaluate(s: ArrayLike, i: ArrayLike, j: ArrayLike, y: ArrayLike) -> tuple[WinGraph, Terms]:
    s = check.finite_array(s, "s", 1)
    i, j = _pairs(len(s), i, j)
    graph, wins = directed_wins(len(s), i, j, outcomes(i, j, y))
    return graph, bt_terms(s, graph, wins)


def bt_log_likelihood(s: ArrayLike, i: ArrayLike, j: ArrayLike, y: ArrayLike) -> float:
    """Return Σ y·log σ(s[i] − s[j]) + (1 − y)·log σ(s[j] − s[i]).

    Parameters
    ----------
    s : array_like, shape (n,)
        Scores.
    i, j : array_like, shape (rows,)
        Indices of the two items in each comparison.
    y : array_like, shape (rows,)
        1 where `i` won, 0 where `j` won, or the share of the win that goes to `i`.

    Examples
    --------
    >>> round(bt_log_likelihood([0, 0], [0, 0], [1, 1], [1, 0]), 4)  # 2 log(1/2)
    -1.3863
    """
    return _evaluate(s, i, j, y)[1][0]


def bt_gradient(s: ArrayLike, i: ArrayLike, j: ArrayLike, y: ArrayLike) -> Floats:
    """Return the gradient of `bt_log_likelihood`: each item's wins less its expected wins.

    Examples
    --------
    >>> bt_gradient([0, 0, 0], [0, 0], [1, 2], [1, 1])
    array([ 1. , -0.5, -0.5])
    """
    graph, (_, flow, _) = _evaluate(s, i, j, y)
    return graph.net(flow)


def bt_hessian(s: ArrayLike, i: ArrayLike, j: ArrayLike, y: ArrayLike) -> Floats:
    """Return the Hessian of `bt_log_likelihood`: minus the Laplacian with edge weights p(1 − p).

    Examples
    --------
    >>> bt_hessian([0, 0], [0], [1], [1])
    array([[-0.25,  0.25],
           [ 0.25, -0.25]])
    """
    graph, (_, _, weights) = _evaluate(s, i, j, y)
    return 0.0 - graph.laplacian(weights)


def bt_covariance(s: ArrayLike, i: ArrayLike, j: ArrayLike, penalty: float = 0.0) -> Floats:
    """Return the covariance of the centred scores that the design (i, j) gives at the scores `s`.

    Without a penalty this is the pseudo-inverse of the Laplacian, and the variance of a difference is the
    effective resistance between the two items. With one it is the Laplace posterior covariance.

    Raises
    ------
    ValueError
        If there is no penalty and the comparisons do not connect all the items.

    Examples
    --------
    >>> bt_covariance([0, 0], [0], [1]).round(6)
    array([[ 1., -1.],
           [-1.,  1.]])
    """
    penalty = check.positive_number(penalty, "penalty", allow_zero=True)
    graph, (_, _, weights) = _evaluate(s, i, j, np.ones(np.size(i)))
    if penalty == 0 and (group := graph.components("weak")).any():
        apart = np.argmax(group != group[0])
        raise ValueError(f"no chain of comparisons links item 0 with item {apart}, so their gap is unknown")
    return centred_inverse(graph.laplacian(weights), penalty)


def fiedler_value(laplacian: ArrayLike) -> float:
    """Return the second-smallest eigenvalue μ of a Laplacian, such as ``-bt_hessian(...)``.

    It is 0 for a disconnected design. No difference of scores has a variance above 2/μ.

    Examples
    --------
    >>> round(fiedler_value([[1, -1, 0], [-1, 2, -1], [0, -1, 1]]), 6)
    1.0
    """
    matrix = check.finite_array(laplacian, "laplacian", 2)
    if not 2 <= len(matrix) == matrix.shape[1]:
        raise ValueError(f"laplacian must be square with at least 2 rows, got shape {matrix.shape}")
    slack = 1e-9 * np.abs(matrix).max()
    check.require(np.abs(matrix - matrix.T) <= slack, matrix, "laplacian", "be symmetric")
    if np.abs(matrix.sum(axis=1)).max() > slack:
        raise ValueError("each row of laplacian must sum to 0")
    eigenvalues = np.linalg.eigvalsh(matrix)
    if eigenvalues[0] < -slack:
        raise ValueError("laplacian must be positive semidefinite; pass minus the Hessian")
    return max(float(eigenvalues[1]), 0.0)


def bt_two_items(wins: float, losses: float) -> tuple[float, float]:
    """Return the estimated gap log(wins/losses) between two items and its standard error.

    Raises
    ------
    NoMaximumError
        If either count is 0.

    Examples
    --------
    >>> np.round(bt_two_items(70, 30), 4)
    array([0.8473, 0.2182])
    """
    wins = check.positive_number(wins, "wins", allow_zero=True)
    losses = check.positive_number(losses, "losses", allow_zero=True)
    if wins == 0 or losses == 0:
        unbeaten = int(losses > 0)
        raise NoMaximumError(
            f"no maximum-likelihood estimate exists: item {unbeaten} never loses", (unbeaten,)
        )
    return math.log(wins) - math.log(losses), math.sqrt(1 / wins + 1 / losses)


def win_matrix(i: ArrayLike, j: ArrayLike, y: ArrayLike, n: int) -> Floats:
    """Return the (n, n) matrix whose entry [a, b] counts the wins of a over b.

    Examples
    --------
    >>> win_matrix([0, 0, 1], [1, 1, 0], [1, 0, 0], 2)
    array([[0., 2.],
           [1., 0.]])
    """
    n = check.integer(n, "n", 1)
    check.fits_in_memory(n * n, f"a win matrix for {n:,} items")
    i, j = _pairs(n, i, j)
    graph, wins = directed_wins(n, i, j, outcomes(i, j, y))
    matrix = np.zeros((n, n))
    np.add.at(matrix, (graph.winner, graph.loser), wins)
    return matrix


def sample_comparisons(
    s: ArrayLike, size: int, rng: np.random.Generator | int, design: str = "random"
) -> tuple[Ints, Ints, Ints]:
    """Simulate comparisons `i, j, y` from the scores `s`.

    Parameters
    ----------
    s : array_like, shape (n,)
    size : int
        Number of draws.
    rng : numpy.random.Generator or int
    design : {"random", "chain"}
        "random" draws pairs uniformly. "chain" pairs a uniform item with one that is 1 or 2 places away,
        clipped to the range, and drops self-pairs, so it returns somewhat fewer than `size` rows.

    Examples
    --------
    >>> i, j, y = sample_comparisons([50, 0], 4, rng=0)
    >>> np.where(y == 1, i, j)
    array([0, 0, 0, 0])
    """
    s, size, rng = check.finite_array(s, "s", 1), check.integer(size, "size"), check.generator(rng)
    if len(s) < 2:
        raise ValueError("comparisons need at least 2 items")
    check.fits_in_memory(3 * size, f"{size:,} comparisons")
    i = rng.integers(len(s), size=size)
    if design == "random":
        j = (i + rng.integers(1, len(s), size=size)) % len(s)
    elif design == "chain":
        j = np.clip(i + rng.choice([-2, -1, 1, 2], size=size), 0, len(s) - 1)
    else:
        raise ValueError(f"design must be 'random' or 'chain', got {design!r}")
    i, j = i[i != j], j[i != j]
    return i, j, (rng.random(len(i)) < sigmoid(s[i] - s[j])).astype(np.intp)
