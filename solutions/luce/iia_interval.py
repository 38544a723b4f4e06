# ---
# title: A bootstrap test of IIA
# points: 4
# minutes: 35
# off_limits:
#   - scipy.stats.bootstrap
# hints:
#   - >-
#     `pair[pair_rows[r]]` is one resample of the pair. Four counts give its D.
#   - >-
#     Collect D in a list, skipping any resample in which one of the four counts is 0.
#   - >-
#     For level 0.95 the ends are the 0.025 and 0.975 quantiles of that list.
# ---

# %% [markdown]
# IIA can be tested. Offer some annotators the menu $\{a, b\}$ and others $\{a, b, c\}$. If $a$ and $b$ are
# chosen $n_a$ and $n_b$ times from the pair, and $n'_a$ and $n'_b$ times from the triple, the log-odds shift
# by
#
# $$D = \log \frac{n'_a}{n'_b} - \log \frac{n_a}{n_b}.$$
#
# IIA says that the true shift is 0, but a sample always shows some. The **bootstrap** measures how much to
# expect. Resample each menu's choices with replacement, work out $D$ again, and repeat many times. The middle
# 95% of those values is a *percentile interval*, and we reject IIA if it misses 0.
#
# As a check, in large samples the interval is close to $D \pm 1.96 \sqrt{1/n_a + 1/n_b + 1/n'_a + 1/n'_b}$.
# In small ones, a resample may have a count of 0, and then it has no $D$. We leave such resamples out. If
# there are many, the sample is too small to trust the interval.

# %%
import numpy as np


def iia_interval(
    pair: np.ndarray, triple: np.ndarray, pair_rows: np.ndarray, triple_rows: np.ndarray, level: float
) -> tuple[float, float]:
    """Return (low, high), the bootstrap percentile interval for the shift D in the log-odds of a to b.

    D is log(count of a / count of b) on the triple, minus the same on the pair.

    `pair` holds the choices made from {a, b}, and `triple` those from {a, b, c}, as integers: 0 for a,
    1 for b and 2 for c. Their lengths may differ. The resampling has been done for you: resample r is
    pair[pair_rows[r]] together with triple[triple_rows[r]]. Leave it out if a or b is missing from
    either part; c may be missing. At least one resample remains.

    The interval cuts off (1 - level) / 2 of the remaining values of D at each end, where 0 < level < 1.
    Interpolate linearly between the sorted values, as `np.quantile` does by default.

    Two resamples give D = 0 and D = log 2, and the third has no b from the pair:

    >>> pair_rows = np.array([[0, 1], [1, 0], [0, 0]])
    >>> triple_rows = np.array([[0, 1, 2], [0, 0, 1], [0, 1, 1]])
    >>> np.round(iia_interval(np.array([0, 1]), np.array([0, 1, 2]), pair_rows, triple_rows, 0.5), 4)
    array([0.1733, 0.5199])
    """
    ### BEGIN SOLUTION
    shifts = []
    for two, three in zip(pair[pair_rows], triple[triple_rows]):
        a, b, a3, b3 = np.sum(two == 0), np.sum(two == 1), np.sum(three == 0), np.sum(three == 1)
        if a and b and a3 and b3:
            shifts.append(np.log(a3 / b3) - np.log(a / b))
    tail = (1 - level) / 2
    low, high = np.quantile(shifts, [tail, 1 - tail])
    return float(low), float(high)
    ### END SOLUTION
