# ---
# title: A bootstrap interval
# points: 4
# minutes: 35
# stretch: true
# hints:
#   - For one resample `r`, the votes are `i[r]`, `j[r]` and `y[r]`. A row drawn twice counts twice.
#   - Ask `bt_mle_exists` before each fit, and keep a list of the gaps from those that have one.
#   - A 90% interval leaves out 5% at each end.
# off_limits:
#   - scipy.stats.bootstrap
# ---

# %% [markdown]
# The bootstrap measures uncertainty without a formula. It treats the $N$ votes as the population, draws $N$
# of them with replacement, and fits again. After many such resamples, the middle 95% of the refitted gaps is
# the **percentile interval**. The **coverage** of a method is the share of experiments in which its
# interval holds the true gap, and a good 95% interval has coverage near 95%.
#
# A resample can miss a model's only loss, and then it has no fit. Those are the most lopsided resamples, so
# leaving them out makes the interval too narrow. Count them and report the count: if it is large, the
# interval should not be trusted, and more resampling will not help.

# %%
import numpy as np

from solutions.bradley_terry.bt_mle_exists import bt_mle_exists
from solutions.bradley_terry.bt_newton_fit import bt_newton_fit


def bt_bootstrap_interval(
    i: np.ndarray, j: np.ndarray, y: np.ndarray, n: int, a: int, b: int, resamples: np.ndarray, level: float
) -> tuple[float, float, int]:
    """Return (low, high, failed): a percentile interval for s[a] - s[b], and the resamples left out.

    `i`, `j` and `y` are N votes among n items, as in `bt_mle_exists`, and a != b. Each row of the
    integer array `resamples` lists the N votes of one resample by their indices, as
    `rng.integers(N, size=(B, N))` would, with B <= 100. Fit each resample with no penalty. `failed`
    is the number that have no fit; at least two do have one.

    `low` and `high` are the quantiles of the fitted gaps that leave (1 - level) / 2 in each tail, with
    0 < level < 1, interpolated as `np.quantile` does by default. They must be right to within 1e-4.

    These three resamples give a gap of log 2, a gap of -log 2, and no fit:

    >>> i, j, y = np.array([0, 0, 0]), np.array([1, 1, 1]), np.array([1, 1, 0])
    >>> resamples = np.array([[0, 1, 2], [0, 2, 2], [0, 1, 1]])
    >>> np.round(bt_bootstrap_interval(i, j, y, 2, 0, 1, resamples, 0.5), 4)
    array([-0.3466,  0.3466,  1.    ])
    """
    ### BEGIN SOLUTION
    gaps = []
    for rows in resamples:
        votes = i[rows], j[rows], y[rows]
        if bt_mle_exists(*votes, n):
            s = bt_newton_fit(*votes, np.zeros(n))
            gaps.append(s[a] - s[b])
    tail = (1 - level) / 2
    low, high = np.quantile(gaps, [tail, 1 - tail])
    return low, high, len(resamples) - len(gaps)
    ### END SOLUTION
