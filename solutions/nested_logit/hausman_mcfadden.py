# ---
# title: The Hausman–McFadden test
# points: 5
# minutes: 45
# stretch: true
# hints:
#   - Build the restricted data first. Items above `drop` move down by one, in `chosen` as well as in `x`.
#   - A feature stays if `np.ptp` over the remaining items is positive for some remaining chooser.
#   - Fit the full model with all its features, and only then cut its results down. `np.ix_` cuts a matrix.
# ---

# %% [markdown]
# If IIA holds, the choice among the other items does not depend on whether item $k$ was on offer. So fit a
# conditional logit twice: to all the data, and to *restricted* data without item $k$ and without the people
# who chose it. Under IIA both fits estimate the same $\beta$, the second less precisely. If IIA fails, they
# drift apart.
#
# A feature that only set item $k$ apart, such as its own constant, no longer tells any two items apart, and
# must be left out of the restricted fit. On the coefficients that the two fits share, let $\delta$ be the
# difference of the estimates, and $C_r$ and $C_f$ the restricted and full covariances. Hausman and McFadden
# showed that under IIA
#
# $$H = \delta^\top (C_r - C_f)^{-1}\,\delta$$
#
# is about $\chi^2$, with a degree of freedom for each shared coefficient. The covariances are *subtracted*
# because the two fits use much of the same data. In a finite sample $C_r - C_f$ need not be positive
# definite, and $H$ can come out negative.

# %%
import numpy as np

from solutions.nested_logit.fit_conditional_logit import fit_conditional_logit


def hausman_mcfadden(x: np.ndarray, chosen: np.ndarray, drop: int) -> tuple[float, int]:
    """Return the statistic H and its degrees of freedom, for the test that leaves out item `drop`.

    `x` and `chosen` are as in `fit_conditional_logit`, with n >= 3 items. The restricted fit leaves out
    each feature that, for every remaining chooser, is the same on all remaining items. At least one
    feature stays, both fits exist, and C_r - C_f is invertible. Return H even if it is negative. It may be
    off by 0.01 plus 1% of its size.

    Six choosers face items with features 0, 1 and 2, and nobody but the last takes item 2:

    >>> x = np.array([[[0.0], [1], [2]]] * 6)
    >>> statistic, df = hausman_mcfadden(x, np.array([0, 1, 1, 1, 1, 2]), 2)
    >>> round(float(statistic), 2), int(df)
    (1.92, 1)
    """
    ### BEGIN SOLUTION
    rest_x = np.delete(x[chosen != drop], drop, axis=1)
    rest_chosen = chosen[chosen != drop]
    shared = np.ptp(rest_x, axis=1).any(axis=0)
    full, full_cov = fit_conditional_logit(x, chosen)
    rest, rest_cov = fit_conditional_logit(rest_x[:, :, shared], rest_chosen - (rest_chosen > drop))
    change = rest - full[shared]
    spread = rest_cov - full_cov[np.ix_(shared, shared)]
    return change @ np.linalg.solve(spread, change), len(change)
    ### END SOLUTION
