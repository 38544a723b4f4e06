import numpy as np

from checks.kit import assert_close, show


def describe(delta):
    return f"A is better than B and its paraphrase by {show(delta)}"


def test_example(student):
    """A true gap of 0.5 is learnt as 0.308."""
    assert_close(student.clone_score_gap(0.5), 0.30788, atol=1e-4)


def test_false_tie(student):
    """An answer that beats B five times in nine is scored level with it."""
    assert_close(student.clone_score_gap(np.log(5 / 4)), 0, atol=1e-4)
