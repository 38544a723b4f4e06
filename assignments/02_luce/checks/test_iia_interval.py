import numpy as np

from checks.kit import assert_close, show


def describe(pair, triple, pair_rows, triple_rows, level):
    return (
        f"choices from the pair {show(pair)} and from the triple {show(triple)}; "
        f"resampled at {show(pair_rows)} and {show(triple_rows)}; level {show(level)}"
    )


def test_worked_example(student):
    """The middle half of the shifts 0 and log 2 is found, and a resample with no b is left out."""
    pair_rows, triple_rows = np.array([[0, 1], [1, 0], [0, 0]]), np.array([[0, 1, 2], [0, 0, 1], [0, 1, 1]])
    interval = student.iia_interval(np.array([0, 1]), np.array([0, 1, 2]), pair_rows, triple_rows, 0.5)
    assert_close(interval, [np.log(2) / 4, 3 * np.log(2) / 4])


def test_large_sample(student):
    """For counts (100, 100) and (120, 40, 40), the 95% interval is close to log 3 ± 1.96 × 0.231."""
    pair, triple = np.repeat([0, 1], [100, 100]), np.repeat([0, 1, 2], [120, 40, 40])
    pair_rows, triple_rows = np.random.default_rng(0).integers(200, size=(2, 300, 200))
    assert_close(student.iia_interval(pair, triple, pair_rows, triple_rows, 0.95), [0.646, 1.551], atol=0.1)
