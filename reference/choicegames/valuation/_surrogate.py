"""A model of the game that is linear in membership, with slopes that vary smoothly with coalition size."""

from typing import NamedTuple

import numpy as np

from choicegames._checks import Floats
from choicegames.games._coalitions import Bools

_CURVES = 5
# The fit gives up curves, and at last itself, to stay within these.
_MAX_FEATURES = 1000
_MAX_ENTRIES = 2**25
# A size with this many draws gives its neighbours' variances a weight of 1 / e.
_ENOUGH_DRAWS = 12


class Stratum(NamedTuple):
    """The evaluated coalitions of one size, and their worths less the mean."""

    members: Bools
    worths: Floats

    def unexplained(self, slopes: Floats) -> "Stratum":
        fitted = self.members @ slopes
        return Stratum(self.members, self.worths - fitted + fitted.mean())


def variances(strata: list[Stratum]) -> Floats:
    """The variance of the worths at each size, borrowing from nearby sizes where draws are few."""
    counts = np.array([len(y) for _, y in strata])
    apart = np.abs(np.arange(len(strata))[:, None] - np.arange(len(strata)))
    weights = counts * np.exp(-apart * counts[:, None] / _ENOUGH_DRAWS)
    return weights @ np.array([y @ y / (len(y) - 1) for _, y in strata]) / weights.sum(axis=1)


def _ridge(x: Floats, y: Floats, freedom: int) -> Floats:
    """Ridge regression, with the penalty of greatest marginal likelihood."""
    scales, axes = np.linalg.eigh(x.T @ x)
    scales, projections = np.maximum(scales, 0), axes.T @ (x.T @ y)
    penalties = scales[-1] * np.logspace(-10, 2, 49)[:, None]
    left = np.maximum(y @ y - (projections**2 / (scales + penalties)).sum(axis=1), 1e-12 * (y @ y))
    best = penalties[np.argmin(freedom * np.log(left) + np.log1p(scales / penalties).sum(axis=1))]
    return axes @ (projections / (scales + best))


def _curves(spread: Floats, paired: bool) -> Floats:
    """Shapes that a slope, in units of each size's spread, can take across sizes; wavier ones count less."""
    n = len(spread) + 1
    sizes, k = np.arange(1, n)[:, None], np.arange(_CURVES)
    # Paired worths are symmetric about the middle size, so only even waves occur.
    waves = (
        np.cos(np.pi * k * (1 + paired) * (sizes - 0.5) / (n - 1)) / 2**k / np.sqrt(sizes * (n - sizes) / n)
    )
    additive = waves[:, 0].mean() * spread.mean() / spread / 2
    return np.insert(waves, 1, additive, axis=1)


def fit_slopes(strata: list[Stratum], paired: bool) -> Floats:
    """Fit the strata of sizes 1 to n - 1, and return a row of n slopes for each."""
    n, variance = len(strata) + 1, variances(strata)
    # The second half of a paired sample mirrors the first.
    used = strata[: n // 2] if paired else strata
    rows = sum(len(y) for _, y in used)
    count = min(_MAX_FEATURES // n, _MAX_ENTRIES // (n * rows))
    if not count or not variance.any():
        return np.zeros((n - 1, n))
    spread = np.sqrt(variance + 0.05 * np.median(variance) + 1e-6 * variance.mean())
    curves = _curves(spread, paired)[:, :count]
    x = np.vstack(
        [np.kron(curve, members - members.mean(axis=0)) for curve, (members, _) in zip(curves, used)]
    )
    y = np.concatenate([worths / unit for unit, (_, worths) in zip(spread, used)])
    return spread[:, None] * curves @ _ridge(x, y, rows - len(used)).reshape(-1, n)
