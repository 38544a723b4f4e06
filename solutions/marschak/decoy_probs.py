# ---
# title: The decoy effect
# points: 3
# minutes: 20
# hints:
#   - Write the test "item j dominates item k" first. It needs one `all` and one `any`.
#   - Count, for each item, how many others it dominates. An identical twin is not one of them.
# ---

# %% [markdown]
# Answer T is accurate but long-winded, answer K is crisp but sloppy, and annotators split evenly between
# them. Now add D, a slightly worse copy of T. Few choose D, but it makes T look good, and T's share *rises*.
# This is the *decoy* or attraction effect.
#
# To model it, give each item a row $x_j$ of attributes, where more is better. Item $j$ *dominates* item $k$
# if it is at least as good on every attribute and better on at least one. On the menu $S$ let
#
# $$V_j = w \sum_a x_{ja} + b \cdot \#\{k \in S : j \text{ dominates } k\},$$
#
# and choose by softmax. It looks like a logit model, but the utilities now depend on the menu. That lets it
# break regularity, which no random utility model can do. A reward model trained on such choices overrates
# any answer that was shown beside a worse copy of itself.

# %%
import numpy as np
from scipy.special import softmax


def decoy_probs(x: np.ndarray, weight: float, bonus: float) -> np.ndarray:
    """Return the choice probabilities of the items on one menu, as an array of shape (n,).

    `x` has shape (n, d): a row of attributes from 0 to 1 for each item, with n >= 1 and d >= 1. Items may
    tie on some attributes or on all. `weight` is w and `bonus` is b, each from 0 to 10.

    T and K would get 0.5 each without the decoy in the last row:

    >>> decoy_probs(np.array([[0.8, 0.3], [0.3, 0.8], [0.7, 0.2]]), 3.0, 1.5).round(3)
    array([0.743, 0.166, 0.091])
    """
    ### BEGIN SOLUTION
    lead = x[:, None] - x
    dominates = (lead >= 0).all(axis=2) & (lead > 0).any(axis=2)
    return softmax(weight * x.sum(axis=1) + bonus * dominates.sum(axis=1))
    ### END SOLUTION
