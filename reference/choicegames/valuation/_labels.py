"""Class labels of any type, as integer codes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames._checks import Ints, require


def _as_labels(y: ArrayLike, name: str) -> NDArray[Any]:
    labels = np.asarray(y)
    if labels.ndim != 1 or not len(labels):
        raise ValueError(f"{name} must be a non-empty vector of labels, got shape {labels.shape}")
    require(labels == labels, labels, name, "have no missing labels")
    return labels


def encode_labels(y_train: ArrayLike, y_other: ArrayLike, name: str) -> tuple[NDArray[Any], Ints, Ints]:
    """Return the sorted classes of both vectors, and each vector as positions among them."""
    train, other = _as_labels(y_train, "y_train"), _as_labels(y_other, name)
    mixed = ValueError(f"the labels in y_train and {name} must be all strings or all numbers, none missing")
    if isinstance(train[0], str) != isinstance(other[0], str):
        raise mixed
    try:
        classes, codes = np.unique(np.concatenate([train, other]), return_inverse=True)
    except TypeError:
        raise mixed from None
    return classes, codes[: len(train)], codes[len(train) :]
