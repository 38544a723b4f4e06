# ---
# title: A market of data owners
# given: true
# ---

# %% [markdown]
# `owner_accuracies` is given. It makes up a small data market and trains a classifier for every coalition
# in advance, so that an experiment can look utilities up, and can compare its estimates with the exact
# values.

# %%
import numpy as np


def owner_accuracies(n: int) -> dict[frozenset[int], float]:
    """Return the validation accuracy of each coalition of n <= 12 owners of synthetic data.

    Every owner has two points of each of two classes in the plane, and owner 3 has the labels the wrong
    way round. A coalition predicts the class whose mean in its data is nearer; with no data it scores
    1/2. Owner i has the same data whatever n is. The entries are in the order of a table, in which S has
    index sum(1 << i for i in S).

    >>> owner_accuracies(2)[frozenset()]
    0.5
    """
    rng = np.random.default_rng(0)
    centres = np.array([[-0.7, 0], [0.7, 0]])
    labels = np.arange(200) % 2
    validation = centres[labels] + rng.normal(size=(200, 2))
    class_means = (centres + rng.normal(size=(12, 2, 2, 2))).mean(axis=1)
    class_means[3] *= -1
    accuracies = {frozenset(): 0.5}
    for index in range(1, 2**n):
        owners = [i for i in range(n) if index >> i & 1]
        distances = ((validation[:, None] - class_means[owners].mean(axis=0)) ** 2).sum(axis=2)
        accuracies[frozenset(owners)] = float(np.mean(distances.argmin(axis=1) == labels))
    return accuracies
