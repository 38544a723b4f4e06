"""The Plackett–Luce model, which fills each place by a softmax draw from the items that are left.

Rankings list the best item first. One that omits items ranks only those it lists.
"""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice._arguments import distinct_items, row_weights
from choicegames.choice.gumbel import sample_gumbel
from choicegames.choice.logit import sigmoid
from choicegames.choice.noise import choice_integral
from choicegames.ranking._graph import WinGraph
from choicegames.ranking._labels import Items, Labels, column, encode
from choicegames.ranking.scores import ScoreFit, Terms, fit_scores

__all__ = [
    "fit_plackett_luce",
    "last_place_probs",
    "plackett_luce_log_prob",
    "plackett_luce_pair_probs",
    "plackett_luce_prob",
    "sample_plackett_luce",
]


def _remaining(ranked: Floats) -> Floats:
    """Return, for each place, the log-sum-exp of the scores from that place on."""
    return np.logaddexp.accumulate(ranked[..., ::-1], axis=-1)[..., ::-1]


def plackett_luce_log_prob(s: ArrayLike, ranking: ArrayLike) -> Any:
    """Return the log-probability that the listed items come in the listed order.

    Parameters
    ----------
    s : array_like, shape (n,)
        Scores: the logarithms of the worths.
    ranking : array_like, shape (k,) or (rows, k)
        Distinct items, best first.

    Returns
    -------
    float, or ndarray of shape (rows,)

    Examples
    --------
    >>> plackett_luce_log_prob([1e4, 0], [1, 0])
    -10000.0
    """
    s = check.finite_array(s, "s", 1)
    ranked = s[distinct_items(ranking, "ranking", len(s), (1, 2))]
    ranked -= ranked.max(axis=-1, keepdims=True)
    total = (ranked - _remaining(ranked)).sum(axis=-1)
    return total if total.ndim else float(total)


def plackett_luce_prob(s: ArrayLike, ranking: ArrayLike) -> Any:
    """Return the probability of a ranking, or of each row; see `plackett_luce_log_prob`.

    Examples
    --------
    >>> round(plackett_luce_prob(np.log([0.5, 0.3, 0.2]), [0, 1, 2]), 6)  # 0.5 × 0.6
    0.3
    """
    p = np.exp(plackett_luce_log_prob(s, ranking))
    return p if p.ndim else float(p)


def plackett_luce_pair_probs(s: ArrayLike) -> Floats:
    """Return the matrix of Pr(a is ahead of b) = σ(s[a] − s[b]), with 1/2 on the diagonal.

    Examples
    --------
    >>> plackett_luce_pair_probs([1, 0]).round(3)
    array([[0.5  , 0.731],
           [0.269, 0.5  ]])
    """
    s = check.finite_array(s, "s", 1)
    check.fits_in_memory(len(s) ** 2, f"the pairs of {len(s):,} items")
    return sigmoid(s[:, None] - s)


def last_place_probs(s: ArrayLike) -> Floats:
    """Return each item's chance of coming last. From three items on, this is not softmax(−s).

    The last item has the largest −s − G, so a choice integral replaces the alternating sum over subsets,
    which has 2**(n − 1) terms and cancels badly.

    Examples
    --------
    >>> last_place_probs([1, 0.5, 0, -1]).round(4)
    array([0.0375, 0.0969, 0.2106, 0.655 ])
    """
    return choice_integral(-check.finite_array(s, "s", 1), "reversed_gumbel")


def sample_plackett_luce(s: ArrayLike, size: int, rng: np.random.Generator | int) -> Ints:
    """Draw `size` rankings, one a row, by sorting the scores plus Gumbel noise.

    Examples
    --------
    >>> sample_plackett_luce([0, 100, 50], 1, rng=0)
    array([[1, 2, 0]])
    """
    s = check.finite_array(s, "s", 1)
    return np.argsort(-s - sample_gumbel((size, len(s)), rng), axis=1)


def _by_length(
    rankings: Any, weights: ArrayLike | None, items: Items
) -> tuple[Labels, list[tuple[Ints, Floats]]]:
    """Return the items, and the informative rankings with their weights in blocks of equal length."""
    if getattr(rankings, "ndim", None) == 2:
        rankings = np.asarray(rankings)
        lengths, flat = np.full(len(rankings), rankings.shape[1]), column(rankings.ravel(), "rankings")
    else:
        rows = [column(row, f"rankings[{k}]") for k, row in enumerate(column(rankings, "rankings"))]
        lengths, flat = np.array([len(row) for row in rows], dtype=np.intp), list(chain.from_iterable(rows))
    if len(flat) == 0:
        raise ValueError("there are no rankings")
    labels, (codes,) = encode({"ranked items": flat}, items)
    counts, starts = row_weights(weights, len(lengths)), np.cumsum(lengths) - lengths
    check.fits_in_memory(2 * (lengths**2).sum(), "the pairs within these rankings")
    blocks = []
    for length in np.unique(lengths[lengths > 1]):
        (which,) = np.nonzero(lengths == length)
        block = codes[starts[which, None] + np.arange(length)]
        ordered = np.sort(block, axis=1)
        for row, place in np.argwhere(ordered[:, 1:] == ordered[:, :-1])[:1]:
            raise ValueError(f"rankings[{which[row]}] lists {labels[ordered[row, place]]!r} twice")
        blocks.append((block[counts[which] > 0], counts[which][counts[which] > 0]))
    if not blocks:
        raise ValueError("no ranking has 2 or more items")
    return labels, blocks


def _block_terms(s: Floats, block: Ints, counts: Floats) -> Terms:
    ahead, behind = np.triu_indices(block.shape[1], 1)
    ranked = s[block]
    remaining = _remaining(ranked)
    # Two items compete for every place down to that of the better one.
    shared = np.logaddexp.accumulate(-2 * remaining, axis=1)
    flow = counts[:, None] * np.exp(ranked[:, behind] - remaining[:, ahead])
    weights = counts[:, None] * np.exp((ranked + shared)[:, ahead] + ranked[:, behind])
    return float(counts @ (ranked - remaining).sum(axis=1)), flow.ravel(), weights.ravel()


def fit_plackett_luce(
    rankings: Iterable[Any], *, weights: ArrayLike | None = None, penalty: float = 0.0, items: Items = None
) -> ScoreFit:
    """Fit Plackett–Luce scores by maximum likelihood.

    Parameters
    ----------
    rankings : iterable of sequences
        Indices or labels, best first, of any lengths. A ranking says nothing about the items it omits.
    weights : array_like, optional
        How many times each ranking occurred.
    penalty, items
        As in `fit_bradley_terry`.

    Returns
    -------
    ScoreFit
        Its errors treat each ranking, not each pair within one, as an observation.

    Raises
    ------
    NoMaximumError
        A ValueError, if there is no penalty and some group is never ranked below any other item.

    Examples
    --------
    >>> fit = fit_plackett_luce([["a", "b", "c"], ["b", "a"], ["a", "c", "b"], ["c", "b"]])
    >>> fit.ranking
    ['a', 'c', 'b']
    """
    labels, blocks = _by_length(rankings, weights, items)
    winner, loser = (
        np.concatenate([block[:, np.triu_indices(block.shape[1], 1)[end]].ravel() for block, _ in blocks])
        for end in (0, 1)
    )

    def terms(s: Floats) -> Terms:
        log_likelihoods, flows, curvatures = zip(*(_block_terms(s, *block) for block in blocks))
        return sum(log_likelihoods), np.concatenate(flows), np.concatenate(curvatures)

    return fit_scores(WinGraph(len(labels), winner, loser), terms, labels, penalty)
