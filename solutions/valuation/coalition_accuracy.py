# ---
# title: A game from a model
# points: 3
# minutes: 30
# hints:
#   - There are three cases, for a coalition with no class, with one, and with more.
#   - NumPy cannot index by a set, and `list(S)` has no fixed order. Which built-in gives one?
# ---

# %% [markdown]
# To value training rows we need a score $U(S)$ for *every* subset $S$ of them, including those that
# nobody would train on. The empty set has no data, so we score it as a uniform guess among the $C$
# classes, which is right with probability $1/C$. Many learners refuse a set with a single class,
# so there we predict that class ourselves.
#
# The score must also depend on the set alone. Some learners give another model when the same rows
# come in another order, so we fix the order. With
# `functools.partial(coalition_accuracy, model, x_train, y_train, x_valid, y_valid)` you then have a
# `utility(S)`.

# %%
from collections.abc import Callable

import numpy as np


def coalition_accuracy(
    model: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray],
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_valid: np.ndarray,
    y_valid: np.ndarray,
    S: frozenset[int],
) -> float:
    """Return the share of validation labels that a model trained on the rows in S gets right.

    `x_train` and `x_valid` have shapes (n, d) and (m, d), with n, m >= 1. Labels are integers, at
    least 0 and not always consecutive. `model(x, y, x_new)` takes arrays, trains on `x` and `y`,
    and returns an array with a label for each row of `x_new`. Give it the rows of S in increasing
    order of index. The model refuses fewer than two classes, so:

    - if all rows in S have the same label, predict that label everywhere;
    - if S is empty, return 1 / C, where C counts the distinct labels of `y_train` and `y_valid` together.

    >>> nearest = lambda x, y, x_new: y[abs(x_new - x.T).argmin(axis=1)]
    >>> x, y = np.array([[0.0], [9], [2]]), np.array([0, 1, 1])
    >>> x_valid, y_valid = np.array([[1.5], [7], [8], [9]]), np.array([0, 1, 1, 1])
    >>> coalition_accuracy(nearest, x, y, x_valid, y_valid, frozenset({0, 2}))  # wrong only at 1.5
    0.75
    """
    ### BEGIN SOLUTION
    if not S:
        return 1 / len({*y_train, *y_valid})
    rows = sorted(S)
    x, y = x_train[rows], y_train[rows]
    predicted = model(x, y, x_valid) if len(set(y)) > 1 else y[0]
    return float(np.mean(predicted == y_valid))
    ### END SOLUTION
