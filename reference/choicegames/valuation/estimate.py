"""The recommended estimator of the Shapley value.

From the coalitions of size s, the value needs only the covariance of worth with membership:

    phi_i = (U(N) - U(empty)) / n + sum over 0 < s < n of n / (s (n - s)) * Cov_s(U(S), i in S).

This is the sum behind stratified SVARM (Kolpaczki et al., 2024), in a form whose estimates are efficient.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints, fits_in_memory, generator, integer
from choicegames.games._coalitions import Utility, as_utility
from choicegames.games.semivalues import shapley_value
from choicegames.games.tables import game_from_utility
from choicegames.valuation._samples import Seed, as_budget, draw_of_sizes, evaluate
from choicegames.valuation._surrogate import Stratum, fit_slopes, variances

_PILOT_SHARE = 0.3
# Spread without regard to the pilot, so that a size which looked constant is not starved.
_BLIND_SHARE = 0.2
# A fit to a small pilot flatters itself; this much of the variance is assumed to stay.
_STUBBORN_SHARE = 0.02


class _Sample:
    """Distinct coalitions and their worths, by size. In a paired sample each comes with its complement."""

    def __init__(self, worth: Utility, n: int, rng: np.random.Generator) -> None:
        self.worth, self.n, self.rng = worth, n, rng
        self.known: list[dict[bytes, float]] = [{} for _ in range(n + 1)]
        self.population = np.array([min(math.comb(n, min(s, n - s, 60)), 2**60) for s in range(n + 1)], float)

    def counts(self) -> Ints:
        return np.array([len(known) for known in self.known])

    def grow(self, targets: Ints, paired: bool) -> None:
        for size in range(self.n // 2 + 1 if paired else self.n + 1):
            known, step = self.known[size], 2 if paired and 2 * size == self.n else 1
            while len(known) + step <= targets[size]:
                for row in draw_of_sizes(self.n, np.full(min(2 * targets[size], 4096), size), self.rng):
                    if len(known) + step <= targets[size] and row.tobytes() not in known:
                        new = np.array([row, ~row] if paired else [row])
                        for members, worth in zip(new, evaluate(self.worth, new)):
                            self.known[members.sum()][members.tobytes()] = worth

    def strata(self, paired: bool) -> list[Stratum]:
        """Sizes 1 to n - 1; if paired, of the game (U(S) - U(N - S)) / 2, which has the same value."""
        strata = []
        for known, mirror in zip(self.known[1:-1], self.known[-2:0:-1]):
            members = np.frombuffer(b"".join(known), bool).reshape(-1, self.n)
            worths = np.array(list(known.values()))
            if paired:
                worths = (worths - [mirror[row.tobytes()] for row in ~members]) / 2
            strata.append(Stratum(members, worths - worths.mean()))
        return strata


def _allocate(shares: Floats, least: Ints, most: Floats, total: int) -> Ints:
    """The largest counts in proportion to `shares`, kept between the bounds, that sum to at most `total`."""

    def counts(factor: float) -> Ints:
        return np.clip(factor * shares, least, most).astype(np.intp)

    low, high = 0.0, total / shares[shares > 0].min()
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if counts(middle).sum() <= total else (low, middle)
    return counts(low)


def _blind_shares(n: int) -> Floats:
    """The best split among sizes 0 to n if all have the same variance (Li and Yu, 2024)."""
    sizes = np.arange(1, n)
    shares = 1 / np.sqrt(sizes * (n - sizes))
    return np.pad(shares / shares.sum(), 1)


def _neyman_weights(pilot: _Sample, paired: bool) -> Floats:
    """The best split for what the surrogate leaves unexplained. The error grows with its squared sum."""
    strata = pilot.strata(paired)
    left = [stratum.unexplained(slopes) for stratum, slopes in zip(strata, fit_slopes(strata, paired))]
    variance = variances(left[1:-1]) + _STUBBORN_SHARE * variances(strata[1:-1])
    weights = _blind_shares(pilot.n) * np.sqrt(np.pad(variance, 2) * (1 + paired))
    return (weights + weights[::-1]) / 2 if paired else weights


def _values(sample: _Sample, paired: bool) -> Floats:
    """The surrogate's exact values, plus the sampled covariances of what it misses."""
    n, strata = sample.n, sample.strata(paired)
    slopes = fit_slopes(strata, paired)
    values = slopes.mean(axis=0)
    for size, stratum in enumerate(strata, 1):
        members, left = stratum.unexplained(slopes[size - 1])
        # Half-sized pairs have a known mean of 0, so centring them costs no degree of freedom.
        exact_mean = paired and 2 * size == n
        divisor = len(left) if exact_mean else (len(left) - 1) / (1 - 1 / sample.population[size])
        values += n / (size * (n - size) * divisor) * (left @ members)
    (empty,), (full,) = sample.known[0].values(), sample.known[n].values()
    return values - values.mean() + (full - empty) / n


def estimate_shapley(utility: Utility | ArrayLike, n: int, budget: int, rng: Seed) -> Floats:
    """Estimate the Shapley value from at most `budget` evaluations, none of them repeated.

    Sampling is stratified by coalition size. A pilot decides how to split the budget among sizes and whether
    to pair coalitions with their complements, and a fitted linear surrogate removes most of the noise.

    Parameters
    ----------
    utility : callable or array_like
        A function of a frozenset of players, or a table.
    n : int
        The number of players.
    budget : int
        At least ``4 * n - 4``. From ``2**n`` on, the result is exact.
    rng : numpy.random.Generator or int

    Returns
    -------
    ndarray, shape (n,)
        Sums to ``U(N) - U(empty)``. Adapting to the sample makes it slightly biased; for an unbiased estimate
        with a larger error, use `estimate_by_complements`.

    Examples
    --------
    >>> estimate_shapley(lambda S: sum(S) + len(S) ** 2, 10, budget=200, rng=0).round(3)
    array([10., 11., 12., 13., 14., 15., 16., 17., 18., 19.])
    """
    n, rng = integer(n, "n", 1), generator(rng)
    budget = as_budget(budget, max(4 * n - 4, 2), n, "cover every stratum")
    if budget.bit_length() > n:
        return shapley_value(game_from_utility(as_utility(utility, n), n))
    fits_in_memory(budget, f"{budget} evaluations of {n} players", itemsize=2 * n + 200)
    sample, blind = _Sample(as_utility(utility, n), n, rng), _blind_shares(n)
    least = np.array([1, n, *[2] * (n - 3), n, 1])
    pilot_budget = least.sum() + int(_PILOT_SHARE * (budget - least.sum()))
    sample.grow(_allocate(blind, least, sample.population, pilot_budget), paired=True)

    plans = {paired: _neyman_weights(sample, paired) for paired in (False, True)}
    paired = bool(plans[True].sum() < plans[False].sum())
    shares = (1 - _BLIND_SHARE) * plans[paired] / (plans[paired].sum() or 1) + _BLIND_SHARE * blind
    sample.grow(_allocate(shares, sample.counts(), sample.population, budget), paired)
    return _values(sample, paired)
