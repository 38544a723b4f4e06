import math
from collections import Counter
from fractions import Fraction

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, assert_close, set_function, weight
from support.basics import seeds
from support.games import games, player_count
from support.sampling import assert_budget, every_coalition


@once
def shares(v, n, pilot):
    variances = choicegames.complementary_cells(v, n, pilot).variances
    return choicegames.neyman_shares(np.nan_to_num(variances))  # size n has no draws, and no share


@st.composite
def pilots(draw, player_counts):
    n, rng = draw(st.sampled_from(player_counts)), np.random.default_rng(draw(seeds))
    rows = [row for _ in range(2) for row in choicegames.sample_complementary(n, 15, rng) if not row.all()]
    pilot = [frozenset(np.flatnonzero(row ^ (rng.random() < 0.5)).tolist()) for row in rows]
    return draw(games(min_players=n, max_players=n)), n, pilot


@weight(3)
@settings(max_examples=8)
@given(case=pilots([5, 7]))
def test_odd_player_count(student, case):
    """A pair of sizes gets a share in proportion to the root of its weighted variances."""
    v, n, pilot = case
    assert_close(student.neyman_from_pilot(set_function(v), n, pilot), shares(*case))


@weight(3)
@settings(max_examples=8)
@given(case=pilots([4, 6]))
def test_even_player_count(student, case):
    """The size n / 2, which is its own partner, gets half of what the formula gives."""
    v, n, pilot = case
    assert_close(student.neyman_from_pilot(set_function(v), n, pilot), shares(*case))


@given(n=st.integers(2, 5), pairs_vary=st.booleans())
def test_no_variance(student, n, pairs_vary):
    """A pair of sizes with no variance gets nothing, unless none has any; then all share equally."""
    v = np.array(
        [len(S) ** 2 + (pairs_vary and sorted(S) == [0, 1]) for S in every_coalition(n)], dtype=float
    )
    pilot = every_coalition(n)[1:-1]
    assert_close(student.neyman_from_pilot(set_function(v), n, pilot), shares(v, n, pilot))


@settings(max_examples=2)
@given(v=games(min_players=4, max_players=5))
@example(v=np.tile([0.0, 6], 16))
def test_budget(student, v):
    """The shares are found in at most two evaluations a draw."""
    n, utility = player_count(v), Counted(set_function(v))
    pilot = every_coalition(n)[1:-1]
    got = student.neyman_from_pilot(utility, n, pilot)
    assert_budget(utility, 2 * len(pilot))
    assert_close(got, shares(v, n, pilot))


MISTAKES = [
    Edit(
        "no_square_root",
        "np.sqrt(load[s] + load[n - s])",
        "(load[s] + load[n - s])",
        "You share the draws in proportion to variances. The best shares follow standard deviations.",
    ),
    Edit(
        "middle_size_in_full",
        " / (2 if 2 * s == n else 1)",
        "",
        "You treat the size n / 2 like the others. Both sides of such a draw land in cells of that size, so "
        "it needs fewer draws.",
    ),
    Edit(
        "divides_by_the_count",
        ", ddof=1",
        "",
        "Your variances divide by the number of observations, which makes those of small cells too low. Use "
        "the sample variance.",
    ),
    Edit(
        "zero_over_zero",
        " if spread.any() else 1 / len(sizes)",
        "",
        "When no cell has any variance, you divide 0 by 0. The sizes should then get equal shares.",
    ),
]


EQUIVALENT = {
    "rest = frozenset(range(n)) ^ S": "S is a subset of the players.",
    "spread = np.array([np.sqrt(load[s] + load[n - s]) / (2 if 2 * s <= n else 1) for s in sizes])": (
        "No size here is below n / 2."
    ),
}


@second_answer
def with_exact_running_sums(utility, n, pilot):
    count, total, squares = Counter(), Counter(), Counter()
    for S in pilot:
        lead = Fraction(utility(S) - utility(frozenset(range(n)) - S))
        for i in range(n):
            cell, seen = ((i, len(S)), lead) if i in S else ((i, n - len(S)), -lead)
            count[cell] += 1
            total[cell] += seen
            squares[cell] += seen**2
    spread = [0] * (n + 1)
    for (i, s), m in count.items():
        spread[max(s, n - s)] += (squares[i, s] - total[i, s] ** 2 / m) / (m - 1) / (n if 2 * s == n else s)
    shares = [math.sqrt(a) for a in spread] if any(spread) else [n <= 2 * s < 2 * n for s in range(n + 1)]
    return [share / sum(shares) for share in shares]
