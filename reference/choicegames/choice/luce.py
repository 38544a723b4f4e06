"""Luce's rule, independence of irrelevant alternatives (IIA), and why choices vary."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats
from choicegames.choice._arguments import confidence, distinct_items, mixture_weights
from choicegames.choice.noise import NoiseLaw, choice_integral

__all__ = [
    "Agreement",
    "IIATest",
    "agreement_rates",
    "iia_bootstrap",
    "iia_ratio",
    "iia_statistic",
    "log_odds_gap",
    "luce_probs",
    "observed_agreement",
    "worths_from_pairs",
]


def luce_probs(worths: ArrayLike, menu: ArrayLike | None = None) -> Floats:
    """Return each item's worth as a share of the total worth on the menu.

    Parameters
    ----------
    worths : array_like, shape (n,)
        Non-negative. The choice probabilities on the full menu will do.
    menu : array_like or set, optional
        The items on offer; by default, all.

    Returns
    -------
    ndarray, shape (n,)
        0 for items that are not on the menu.

    Examples
    --------
    >>> luce_probs([0.5, 0.3, 0.2], menu=[1, 2])
    array([0. , 0.6, 0.4])
    """
    worths = check.finite_array(worths, "worths", 1)
    check.require(worths >= 0, worths, "worths", "be non-negative")
    offered = np.arange(len(worths)) if menu is None else distinct_items(menu, "menu", len(worths))
    if not worths[offered].any():
        raise ValueError("some item on the menu must have a positive worth")
    p = np.zeros(len(worths))
    p[offered] = worths[offered] / worths[offered].max()
    return p / p.sum()


def _log_odds(pairs: ArrayLike) -> Floats:
    pairs = check.unit_interval(pairs, "pairs", 2).copy()
    if pairs.shape[0] != pairs.shape[1]:
        raise ValueError(f"pairs must be a square matrix, got shape {pairs.shape}")
    np.fill_diagonal(pairs, 0.5)
    check.require(pairs > 0, pairs, "pairs", "be positive")
    complementary = np.abs(pairs + pairs.T - 1) <= check.SUM_TOLERANCE
    check.require(complementary, pairs, "pairs", "sum to 1 with its transpose")
    return np.log(pairs) - np.log(pairs.T)


def worths_from_pairs(pairs: ArrayLike) -> Floats:
    """Return worths, summing to 1, from pair probabilities; with `luce_probs` they predict any menu.

    Each log-worth is the item's mean log-odds. That is exact under IIA, and a least-squares fit otherwise.

    Parameters
    ----------
    pairs : array_like, shape (n, n)
        `pairs[a, b]` is P(a | {a, b}). The diagonal is ignored.

    Examples
    --------
    >>> worths_from_pairs([[0.5, 0.75], [0.25, 0.5]])
    array([0.75, 0.25])
    """
    return luce_probs(np.exp(_log_odds(pairs).mean(axis=1)))


def log_odds_gap(pairs: ArrayLike) -> float:
    """Return the largest |logit P(a|ab) + logit P(b|bc) − logit P(a|ac)|. Anything above 0 refutes IIA.

    `pairs` is as in `worths_from_pairs`.

    Examples
    --------
    >>> round(log_odds_gap([[0.5, 0.75, 0.75], [0.25, 0.5, 0.75], [0.25, 0.25, 0.5]]), 4)  # log 3
    1.0986
    """
    odds = _log_odds(pairs)
    return max(float(np.abs(row[:, None] + odds - row).max()) for row in odds)


def iia_ratio(v: ArrayLike, noise: str | NoiseLaw = "gumbel") -> float:
    """Return P(item 0)/P(item 1) on the menu `v`. Only Gumbel noise makes it ignore the other items.

    The arguments are those of `choice_integral`.

    Examples
    --------
    >>> round(iia_ratio([1, 0], "normal"), 4), round(iia_ratio([1, 0, 2], "normal"), 4)
    (2.4399, 3.1638)
    """
    p = choice_integral(v, noise)
    if len(p) < 2:
        raise ValueError("a ratio needs at least 2 items")
    if p[1] < 1e-10:
        raise ValueError(f"item 1 is chosen too rarely (probability {p[1]:.1g}) for an accurate ratio")
    return float(p[0] / p[1])


def _menu_counts(counts: ArrayLike, name: str) -> Floats:
    counts = check.finite_array(counts, name, 1)
    check.require(counts >= 0, counts, name, "be non-negative")
    if len(counts) < 2 or not counts[:2].all():
        raise ValueError(
            f"{name} must start with the positive counts of a and b, or the log-ratio is undefined"
        )
    return counts


def iia_statistic(small: ArrayLike, large: ArrayLike) -> tuple[float, float]:
    """Return the change D in log(count of a / count of b) between two menus, and its standard error.

    IIA predicts D = 0.

    Parameters
    ----------
    small, large : array_like
        How often each item was chosen from the smaller and the larger menu. Both start with a and b.

    Examples
    --------
    >>> np.round(iia_statistic([50, 50], [50, 25, 25]), 4)
    array([0.6931, 0.3162])
    """
    (a, b), (a_large, b_large) = _menu_counts(small, "small")[:2], _menu_counts(large, "large")[:2]
    return math.log(a_large / b_large) - math.log(a / b), math.sqrt(1 / a + 1 / b + 1 / a_large + 1 / b_large)


class IIATest(NamedTuple):
    """The outcome of `iia_bootstrap`.

    Attributes
    ----------
    statistic, standard_error : float
        From `iia_statistic`.
    low, high : float
        The percentile interval.
    undefined : int
        Resamples with a zero count. Each counts as an extreme value, so they can make the interval infinite.
    """

    statistic: float
    standard_error: float
    low: float
    high: float
    undefined: int

    @property
    def rejects(self) -> bool:
        """Whether the interval excludes 0."""
        return not self.low <= 0 <= self.high


def iia_bootstrap(
    small: ArrayLike, large: ArrayLike, resamples: int, rng: np.random.Generator | int, level: float = 0.95
) -> IIATest:
    """Test IIA by resampling the choices from each menu. The counts are as in `iia_statistic`.

    Examples
    --------
    >>> iia_bootstrap([500, 500], [500, 250, 250], resamples=1000, rng=0).rejects
    True
    """
    statistic, standard_error = iia_statistic(small, large)
    resamples, rng = check.integer(resamples, "resamples", 2), check.generator(rng)
    tail = (1 - confidence(level)) / 2

    def log_ratios(counts: ArrayLike, name: str) -> Floats:
        counts = check.integer_array(counts, name)
        check.fits_in_memory(resamples * len(counts), f"{resamples:,} resamples")
        drawn = rng.multinomial(counts.sum(), counts / counts.sum(), resamples)
        return np.log(drawn[:, 0] / drawn[:, 1])

    with np.errstate(divide="ignore", invalid="ignore"):
        changes = log_ratios(large, "large") - log_ratios(small, "small")
    low = np.quantile(np.where(np.isnan(changes), -np.inf, changes), tail, method="lower")
    high = np.quantile(np.where(np.isnan(changes), np.inf, changes), 1 - tail, method="higher")
    return IIATest(statistic, standard_error, float(low), float(high), int((~np.isfinite(changes)).sum()))


class Agreement(NamedTuple):
    """How often two answers to one binary question agree.

    Attributes
    ----------
    between : float
        For two different people.
    within : float
        For one person who is asked twice.
    """

    between: float
    within: float

    @property
    def taste_variance(self) -> float:
        """The variance of the personal probabilities: half the gap between the two rates."""
        return (self.within - self.between) / 2


def agreement_rates(p: ArrayLike, weights: ArrayLike | None = None) -> Agreement:
    """Return the agreement rates in a large population in which type k says A with probability `p[k]`.

    `weights` gives the share of each type; by default they are equal.

    Examples
    --------
    >>> agreement_rates([0, 1])  # fixed tastes
    Agreement(between=0.5, within=1.0)
    >>> agreement_rates([0.5, 0.5])  # pure fluctuation
    Agreement(between=0.5, within=0.5)
    """
    p = check.unit_interval(p, "p", 1)
    shares = mixture_weights(weights, len(p))
    mean = float(shares @ p)
    return Agreement(mean**2 + (1 - mean) ** 2, float(shares @ (p**2 + (1 - p) ** 2)))


def observed_agreement(answers: ArrayLike) -> Agreement:
    """Estimate `agreement_rates` without bias, from every pair of answers.

    Parameters
    ----------
    answers : array_like, shape (people, repeats)
        0 or 1. There must be at least 2 people and 2 repeats.

    Examples
    --------
    >>> observed_agreement([[1, 1], [1, 0]])
    Agreement(between=0.5, within=0.5)
    """
    answers = check.integer_array(answers, "answers", 2, below=2)
    people, repeats = answers.shape
    if min(people, repeats) < 2:
        raise ValueError(f"answers needs at least 2 people and 2 repeats, got shape {answers.shape}")
    ones = answers.sum(axis=1).astype(float)
    split_within = ones @ (repeats - ones)
    split_between = ones.sum() * (answers.size - ones.sum()) - split_within
    return Agreement(
        float(1 - 2 * split_between / (answers.size * (answers.size - repeats))),
        float(1 - 2 * split_within / (answers.size * (repeats - 1))),
    )
