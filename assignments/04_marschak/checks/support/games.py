"""Cooperative games as tables: coalition S has index sum(1 << i for i in S)."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import Counted, assert_that, show
from checks.support.basics import seeds


def player_count(v):
    return len(v).bit_length() - 1


def members(index):
    return frozenset(i for i in range(index.bit_length()) if index >> i & 1)


@st.composite
def games(draw, min_players=1, max_players=5, empty_is_zero=False):
    """Tables of small whole numbers, as floats, with no pattern in them."""
    n = draw(st.integers(min_players, max_players))
    v = np.random.default_rng(draw(seeds)).integers(-3, 13, 2**n).astype(float)
    if empty_is_zero:
        v[0] = 0
    return v


def describe_game(v, symbol="v"):
    n = player_count(v)
    order = sorted(range(len(v)), key=int.bit_count)[:16]
    worths = ", ".join(f"{symbol}({show(members(s))}) = {show(v[s])}" for s in order)
    return f"{n} player{'s' * (n != 1)}; {worths}{', ...' * (len(v) > 16)}"


def describe_utility(utility, n):
    """A game that is passed as a function, counted or not."""
    formula = utility.function if isinstance(utility, Counted) else utility
    table = formula.constants.get("values")
    if table is not None:
        return describe_game(table, "utility")
    constants = "".join(f"; {name} = {show(value)}" for name, value in formula.constants.items())
    return f"{n} player{'s' * (n != 1)}; utility = {formula.source}{constants}"


def assert_budget(utility, budget):
    """Fail if a `Counted` utility was called more than `budget` times."""
    assert_that(
        len(utility.calls) <= budget,
        "You call the utility too often.",
        expected=f"at most {budget} calls",
        got=f"{len(utility.calls)} calls",
    )
