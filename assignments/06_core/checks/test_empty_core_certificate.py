import numpy as np

from checks.kit import assert_close, assert_that
from checks.support.core_games import GLOVES, HOSPITALS, as_found, assert_none
from checks.support.games import describe_game

describe = describe_game


def test_no_certificate(student):
    """A game with a core has no certificate, even if its core is a single point."""
    for v in HOSPITALS, GLOVES:
        assert_none(student.empty_core_certificate(v), "The core is not empty")


def test_two_players(student):
    """Players who earn 4 and -1 alone, and 2 together, do better apart. Each must be busy full time."""
    v = np.array([0.0, 4, -1, 2])
    weights = as_found(student.empty_core_certificate(v), 4, "the core is empty")
    assert_close(weights[1:3] + weights[3], [1, 1], what="the total weight on each player")
    assert_that(weights.min() >= -1e-6, "A weight is negative.", got=weights)
    assert_that(weights @ v > 2, "Your weights earn no more than v(N).", got=weights)
