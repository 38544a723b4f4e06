# ---
# title: P-Shapley
# points: 4
# minutes: 40
# hints:
#   - Column c is not class c. The columns follow `np.unique` of the labels that the model was trained on.
#   - Compare each validation label with each class seen. A label that matches none has probability 0.
#   - Average first, then call `g` once, also for the coalitions that do not reach the model.
# ---

# %% [markdown]
# Accuracy cannot tell a model that gives the right diagnosis probability 0.51 from one that gives it
# 0.99, so most rows seem to add exactly nothing. **P-Shapley** (Xia et al., 2024) keeps the Shapley
# formula and changes the game. Let $q_j(S)$ be the probability that a model trained on $S$ gives to
# the *true* label of validation row $j$. With $m$ such rows,
#
# $$U(S) = g\Bigl(\frac1m \sum_{j} q_j(S)\Bigr).$$
#
# The **calibration** $g$ is increasing and convex, such as $g(t) = t^2$, so that a gain counts for
# more when confidence is already high. Applying $g$ to each $q_j$ before averaging makes a
# different game, which we do not use here.

# %%
from collections.abc import Callable

import numpy as np


def coalition_confidence(
    model: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray],
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_valid: np.ndarray,
    y_valid: np.ndarray,
    g: Callable[[float], float],
    S: frozenset[int],
) -> float:
    """Return g of the mean probability that a model trained on the rows in S gives to the true labels.

    `x_train` and `x_valid` have shapes (n, d) and (m, d), with n, m >= 1. Labels are integers, at
    least 0 and not always consecutive. `model(x, y, x_new)` takes arrays, trains on `x` and `y`,
    and returns probabilities: a row for each row of `x_new`, and a column for each distinct label
    of `y`, in increasing order. A label that is not in `y` has probability 0. Give the model the
    rows of S in increasing order of index. The model refuses fewer than two classes, so:

    - if all rows in S have the same label, that label has probability 1 everywhere;
    - if S is empty, every label has probability 1 / C, where C counts the distinct labels of
      `y_train` and `y_valid` together.

    The true labels 2 and 1 get the probabilities 0.75 and 0, and their mean is squared:

    >>> model = lambda x, y, x_new: np.array([[0.25, 0.75], [0.25, 0.75]])
    >>> x, y, y_valid = np.zeros((3, 1)), np.array([0, 1, 2]), np.array([2, 1])
    >>> coalition_confidence(model, x, y, x[:2], y_valid, lambda t: t**2, frozenset({0, 2}))
    0.140625
    """
    ### BEGIN SOLUTION
    if not S:
        return float(g(1 / len({*y_train, *y_valid})))
    rows = sorted(S)
    seen = np.unique(y_train[rows])
    probabilities = model(x_train[rows], y_train[rows], x_valid) if len(seen) > 1 else 1
    q = (probabilities * (y_valid[:, None] == seen)).sum(axis=1)
    return float(g(q.mean()))
    ### END SOLUTION
