# ---
# title: Yellott's table
# points: 3
# minutes: 25
# hints:
#   - >-
#     For one menu, add the utilities to every row of the noise, and find the winner of each row.
#   - >-
#     Rows that c wins count for neither a nor b.
#   - >-
#     An item that is not offered behaves like one with utility minus infinity.
# ---

# %% [markdown]
# Which random utility models obey IIA? **Yellott's theorem** gives the answer for noise that is independent
# and has the same law for every item: if IIA holds for all utilities, on all the menus from three or more
# items, then the noise is Gumbel, up to location and scale.
#
# You can watch the others fail. Give $a$ and $b$ the utilities 1 and 0, and follow the ratio $P(a)/P(b)$ as
# a third item $c$ joins and gets better. With every noise scaled to the variance $\pi^2/6$, the exact ratios
# are:
#
# | Noise | no $c$ | $v_c = -1$ | 0 | 1 | 2 |
# |---|---|---|---|---|---|
# | Gumbel | 2.72 | 2.72 | 2.72 | 2.72 | 2.72 |
# | Normal | 2.44 | 2.52 | 2.63 | 2.84 | 3.16 |
# | Uniform | 2.33 | 2.34 | 2.49 | 2.72 | 3.05 |
# | Minus a Gumbel | 2.72 | 2.87 | 3.23 | 3.89 | 4.58 |
#
# The last row shows why the theorem needs three items: on pairs, that noise cannot be told from Gumbel.
# Estimate one row of the table by simulation. Using the same draws for every menu keeps chance from blurring
# the comparison.

# %%
import numpy as np


def yellott_ratios(v: np.ndarray, thirds: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """Return (wins of a) / (wins of b) on each of m + 1 menus, as an array of shape (m + 1,).

    `v` holds the utilities of a and b. The first menu is {a, b}. Each of the others is {a, b, c},
    where c has the next of the m >= 0 utilities in `thirds`. `noise` has shape (draws, 3), with
    columns for a, b and c, and every menu uses all its rows. In a row, the item on the menu with
    the largest utility plus noise wins. There are no ties, and b wins at least once on every menu.

    Item a wins the first two rows, until c takes one of them:

    >>> noise = np.array([[0.0, 0, 0], [0, 0, 2], [0, 3, 0]])
    >>> yellott_ratios(np.array([1.0, 0]), np.array([-2.0, 0.5]), noise)
    array([2., 2., 1.])
    """
    ### BEGIN SOLUTION
    ratios = []
    for third in [-np.inf, *thirds]:
        winners = np.argmax(np.append(v, third) + noise, axis=1)
        ratios.append(np.sum(winners == 0) / np.sum(winners == 1))
    return np.array(ratios)
    ### END SOLUTION
