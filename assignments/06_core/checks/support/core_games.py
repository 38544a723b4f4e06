"""Games whose core is in doubt, and checks on the form of an answer that may be None."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import as_array, assert_that, show
from checks.support.basics import seeds
from checks.support.games import describe_game

HOSPITALS = np.array([0.0, 0, 0, 1, 0, 2, 1, 3])
MAJORITY = np.array([0.0, 0, 0, 1, 0, 1, 1, 1])
GLOVES = np.array([0.0, 0, 0, 6, 0, 6, 0, 6])
# The core is the one point (-1, 4, 2).
DEBTOR = np.array([0.0, -3, 0, 3, 0, 1, 6, 5])
# Players 0 and 1 earn more as a pair than all three do.
STRONG_PAIR = np.array([0.0, 0, 0, 10, 0, 0, 0, 2])


def by_size(*worths):
    """The game in which every coalition of k players is worth worths[k - 1]."""
    return np.array([0.0, *worths])[np.bitwise_count(np.arange(2 ** len(worths)))]


def contested_game(seed, n, spare=0):
    """Whole-number worths that grow with size, with v(N) near where the core vanishes, plus `spare`."""
    rng = np.random.default_rng(seed)
    sizes = by_size(*range(1, n + 1))
    v = rng.integers(0, 3 * sizes + 1).astype(float)
    v[-1] = rng.integers(2 * n, 3 * n + 1) + spare
    return v + rng.choice([-2, 0, 0]) * sizes


def contested_games(min_players=2, max_players=5):
    return st.builds(contested_game, seeds, st.integers(min_players, max_players))


def describe_allocation(v, x):
    return f"{describe_game(v)}; payments {show(x)}"


def assert_none(got, reason):
    assert_that(got is None, f"{reason}, so the answer is None.", expected="None", got=show(got))


def as_found(got, length, reason):
    """`got` as an array, where None would be the claim that nothing can be found."""
    assert_that(got is not None, f"You return None, but {reason}.", expected=f"{length} numbers", got="None")
    return as_array(got, length)
