"""Class labels of any type, as integer codes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames._checks import Ints, label_vector


def encode_labels(y_train: ArrayLike, y_other: ArrayLike, name: str) -> tuple[NDArray[Any], Ints, Ints]:
    """Return the sorted classes of both vectors, and each vector as positions among them."""
    train, other = label_vector(y_train, "y_train"), label_vector(y_other, name)
    mixed = ValueError(f"the labels in y_train and {name} must be all strings or all numbers")
    if isinstance(train[0], str | bytes) != isinstance(other[0], str | bytes):
        raise mixed
    try:
        classes, codes = np.unique(np.concatenate([train, other]), return_inverse=True)
    except TypeError:
        raise mixed from None
    return classes, codes[: len(train)], codes[len(train) :]
