"""Small labelled data sets, and models to train on them."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import Formula, show
from checks.support.basics import seeds


def model(title, prediction):
    """A model that, like many real ones, refuses to train on fewer than two classes."""
    refusal = "(_ for _ in ()).throw(ValueError('this model needs two classes or more'))"
    return Formula(f"lambda x, y, x_new: {prediction} if len(set(y)) > 1 else {refusal}", title=title)


NEAREST_ROW = model("copies the label of the nearest row", "y[abs(x_new[:, None] - x).sum(2).argmin(1)]")
FIRST_ROW = model("always predicts the label of its first row", "np.full(len(x_new), y[0])")
CLASS_SHARES = model(
    "gives each class its share of the rows",
    "np.tile(np.unique(y, return_counts=True)[1] / len(y), (len(x_new), 1))",
)


def on_a_line(x_train, y_train, x_valid, y_valid):
    """A data set with one feature."""
    return np.c_[x_train].astype(float), np.array(y_train), np.c_[x_valid].astype(float), np.array(y_valid)


@st.composite
def data_sets(draw, max_rows=6, reach=9):
    """Training and validation data, with whole-number features and up to three classes."""
    n, rng = draw(st.integers(1, max_rows)), np.random.default_rng(draw(seeds))
    m, features = rng.integers(1, 5), rng.integers(1, 3)
    x = rng.integers(0, reach + 1, (n + m, features)).astype(float)
    y = rng.choice(rng.choice(5, rng.integers(2, 4), replace=False), n + m)
    return x[:n], y[:n], x[n:], y[n:]


@st.composite
def data_and_coalitions(draw):
    """A data set, and a non-empty set of its training rows."""
    data = draw(data_sets())
    chosen = np.random.default_rng(draw(seeds)).random(len(data[1]))
    return data, frozenset(np.flatnonzero(chosen <= max(0.7, chosen.min())).tolist())


def describe_data(x_train, y_train, x_held, y_held, held="validation"):
    return (
        f"training rows {show(x_train)} with labels {show(y_train)}\n"
        f"{held} rows {show(x_held)} with labels {show(y_held)}"
    )
