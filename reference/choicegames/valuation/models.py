"""Games made by training a model on each coalition's data.

A model is any object with scikit-learn's ``fit(x, y)`` and ``predict(x)``. It is copied, never changed.
"""

import copy
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import (
    Floats,
    Ints,
    finite_array,
    finite_number,
    integer_array,
    same_length,
)
from choicegames.games._coalitions import Utility, as_players
from choicegames.valuation._labels import encode_labels
from choicegames.valuation.confidence import Calibration, calibrate, probability_score


def _as_rows(x: Any, y: Any, name: str) -> Any:
    """Keep data frames and sparse matrices as they are, since the model may depend on that."""
    rows = x.tocsr() if hasattr(x, "tocsr") else x if hasattr(x, "shape") else np.asarray(x)
    if rows.shape[:1] != (len(y),):
        raise ValueError(f"x_{name} must have a row for each of the {len(y)} in y_{name}, got {rows.shape}")
    return rows


def _template(model: Any, method: str) -> Any:
    """An unfitted copy with every open seed fixed, so that a coalition always has the same worth."""
    if isinstance(model, type) or not (hasattr(model, "fit") and hasattr(model, method)):
        raise ValueError(f"model must be an instance with fit and {method} methods, got {model!r}")
    template = model.__sklearn_clone__() if hasattr(model, "__sklearn_clone__") else copy.deepcopy(model)
    params = template.get_params() if hasattr(template, "set_params") else {}
    if seeds := {key: 0 for key, value in params.items() if key.endswith("random_state") and value is None}:
        template.set_params(**seeds)
    return template


def _trainer(
    template: Any, x: Any, y: Any, predict: Callable[[Any, Ints], Any], owners: ArrayLike | None
) -> Callable[[frozenset[int]], tuple[Ints, Any]]:
    """Map a coalition to its rows and the predictions learnt from them, or None if they are too few."""
    owner = np.arange(len(y)) if owners is None else integer_array(owners, "owners", 1)
    same_length(y_train=y, owners=owner)

    def train(rows: Ints) -> Any:
        model = copy.deepcopy(template)
        model.fit(x.iloc[rows] if hasattr(x, "iloc") else x[rows], y[rows])
        return predict(model, rows)

    train_on_all = cache(lambda: train(np.arange(len(y))))

    def learn(coalition: frozenset[int]) -> tuple[Ints, Any]:
        rows = np.flatnonzero(np.isin(owner, as_players(coalition, owner.max() + 1, "coalition")))
        if not len(rows) or (y[rows] == y[rows[0]]).all():
            return rows, None
        try:
            return rows, train(rows)
        except (ValueError, IndexError):
            # Only a model that works on the whole set can blame the coalition. Otherwise this raises.
            train_on_all()
            return rows, None

    return learn


def _is_regression(model: Any, y: Any) -> bool:
    if hasattr(model, "__sklearn_tags__") and (kind := model.__sklearn_tags__().estimator_type):
        return kind == "regressor"
    return y.dtype.kind == "f" and not hasattr(model, "predict_proba") and bool((y != np.round(y)).any())


def _accuracy(truth: Any, predicted: Any) -> float:
    return float(np.mean(truth == predicted))


def _negative_squared_error(truth: Any, predicted: Any) -> float:
    return -float(np.mean((truth - predicted) ** 2))


def model_utility(
    model: Any,
    x_train: Any,
    y_train: ArrayLike,
    x_valid: Any,
    y_valid: ArrayLike,
    *,
    score: Callable[[Any, Any], float] | None = None,
    empty: float | None = None,
    owners: ArrayLike | None = None,
    regression: bool | None = None,
) -> Utility:
    """The game in which a coalition is worth the validation score of a model trained on its rows.

    A coalition with one class, or too few rows for the model, predicts its commonest class (the lowest in a
    tie) or its mean target. Rows are always given in index order, and seeds left at None are fixed.

    Parameters
    ----------
    model : estimator
    x_train, x_valid : array_like, data frame or sparse matrix
    y_train, y_valid : array_like
    score : callable, optional
        ``score(y_valid, predictions)``, higher being better. By default accuracy, or for regression the
        negative mean squared error.
    empty : float, optional
        The worth of no data. By default the mean score of guessing each class, so 1 / classes for accuracy,
        or for regression the score of the mean validation target.
    owners : array_like, shape (len(y_train),), optional
        The player who owns each row, from 0. By default each row is a player.
    regression : bool, optional
        By default a scikit-learn model is asked; any other is a regressor if some target is a fraction.

    Returns
    -------
    callable
        From a frozenset of players to a float. Wrap it in `functools.cache` to train each coalition once.

    Examples
    --------
    >>> class Nearest:
    ...     def fit(self, x, y):
    ...         self.x, self.y = x, y
    ...     def predict(self, x):
    ...         return self.y[abs(x - self.x.T).argmin(axis=1)]
    >>> utility = model_utility(Nearest(), [[0], [9], [2]], ["a", "b", "b"], [[1.5], [8]], ["a", "b"])
    >>> utility(frozenset()), utility(frozenset({0, 1})), utility(frozenset({0, 1, 2}))
    (0.5, 1.0, 0.5)
    """
    template, y, truth = _template(model, "predict"), np.asarray(y_train), np.asarray(y_valid)
    classes, codes, _ = encode_labels(y, truth, "y_valid")
    x, valid = _as_rows(x_train, y, "train"), _as_rows(x_valid, truth, "valid")
    if regression is None:
        regression = _is_regression(model, y)
    if regression:
        y, truth = finite_array(y, "y_train"), finite_array(truth, "y_valid")
    measure = score or (_negative_squared_error if regression else _accuracy)

    def predict(fitted: Any, rows: Ints) -> Any:
        predictions = np.asarray(fitted.predict(valid)).reshape(truth.shape)
        return finite_array(predictions, "the predictions") if regression else predictions

    def guess(label: Any) -> float:
        return float(measure(truth, np.full(len(truth), label)))

    if empty is None:
        empty = guess(truth.mean()) if regression else float(np.mean([guess(label) for label in classes]))
    nothing, learn = finite_number(empty, "empty"), _trainer(template, x, y, predict, owners)

    def utility(coalition: frozenset[int]) -> float:
        rows, predictions = learn(coalition)
        if predictions is not None:
            return float(measure(truth, predictions))
        if not len(rows):
            return nothing
        return guess(y[rows].mean() if regression else classes[np.bincount(codes[rows]).argmax()])

    return utility


def probability_utility(
    model: Any,
    x_train: Any,
    y_train: ArrayLike,
    x_valid: Any,
    y_valid: ArrayLike,
    *,
    calibration: Calibration = "identity",
    per_point: bool = False,
    correct_only: bool = False,
    owners: ArrayLike | None = None,
) -> Utility:
    """The P-Shapley game: `model_utility` with `probability_score` in place of accuracy.

    The model needs ``predict_proba``, with a column for each of its ``classes_``, or else for each class that
    it saw in sorted order. Unseen classes get probability 0. A coalition that cannot train the model predicts
    its class frequencies, and the empty one gives all classes the same probability.

    Examples
    --------
    >>> class Frequencies:
    ...     def fit(self, x, y):
    ...         self.p = np.unique(y, return_counts=True)[1] / len(y)
    ...     def predict_proba(self, x):
    ...         return np.tile(self.p, (len(x), 1))
    >>> utility = probability_utility(Frequencies(), np.zeros((4, 1)), [0, 1, 1, 1], [[0]], [1])
    >>> utility(frozenset()), utility(frozenset({0})), utility(frozenset(range(4)))
    (0.5, 0.0, 0.75)
    """
    template, y = _template(model, "predict_proba"), np.asarray(y_train)
    classes, codes, truth = encode_labels(y, y_valid, "y_valid")
    x, valid = _as_rows(x_train, y, "train"), _as_rows(x_valid, truth, "valid")
    calibrate([0.0], calibration)  # Refuse a wrong name before any training.

    def predict(fitted: Any, rows: Ints) -> Floats:
        seen = (
            np.searchsorted(classes, fitted.classes_)
            if hasattr(fitted, "classes_")
            else np.unique(codes[rows])
        )
        proba = np.zeros((len(truth), len(classes)))
        # Summed votes can pass 1 by rounding.
        proba[:, seen] = finite_array(fitted.predict_proba(valid), "the predicted probabilities", 2).round(15)
        return proba

    learn = _trainer(template, x, y, predict, owners)

    def utility(coalition: frozenset[int]) -> float:
        rows, proba = learn(coalition)
        if proba is None:
            counts = np.bincount(codes[rows], minlength=len(classes)) if len(rows) else np.ones(len(classes))
            proba = np.tile(counts / counts.sum(), (len(truth), 1))
        return probability_score(
            proba, truth, calibration=calibration, per_point=per_point, correct_only=correct_only
        )

    return utility
