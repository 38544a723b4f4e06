from collections import Counter
from functools import cache
from itertools import combinations, product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, assert_refuses, set_function, weight
from support.basics import seeds
from support.games import games, player_count
from support.sampling import assert_budget, every_coalition, sets

complementary_shapley = once(choicegames.complementary_shapley)
shapley_value = once(choicegames.shapley_value)


@st.composite
def samples(draw):
    v, rng = draw(games(min_players=2, max_players=6)), np.random.default_rng(draw(seeds))
    n = player_count(v)
    rows = rng.permutation(choicegames.sample_complementary(n, 2 * n + draw(st.integers(0, 3)), rng))
    sides = [row if row.all() or rng.integers(2) else ~row for row in rows]
    return v, n, [frozenset(np.flatnonzero(side).tolist()) for side in sides]


cases = samples()


@weight(4)
@settings(max_examples=20)
@given(case=cases)
@example(case=(np.array([2.0, 4.5]), 1, sets([0])))
def test_definition(student, case):
    """Each estimate is the mean of the player's n cell means, with both sides of each draw counted."""
    v, n, draws = case
    assert_close(student.complementary_shapley(set_function(v), n, draws), complementary_shapley(*case))


@weight(2)
@settings(max_examples=2)
@given(v=games(min_players=4, max_players=4, empty_is_zero=True))
def test_unbiased(student, v):
    """Over all ways to draw two coalitions of size n / 2, the estimate averages to the Shapley value."""
    fixed, halves = sets([0], [1], [2], [3], range(4)), sets(*combinations(range(4), 2))
    runs = [
        as_array(student.complementary_shapley(set_function(v), 4, [*fixed, *drawn]), 4)
        for drawn in product(halves, repeat=2)
    ]
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@settings(max_examples=4)
@given(v=games(min_players=3, max_players=4))
def test_budget(student, v):
    """Drawing every coalition once gives the Shapley value, in at most two evaluations a draw."""
    n, utility = player_count(v), Counted(set_function(v))
    got = student.complementary_shapley(utility, n, every_coalition(n)[1:])
    assert_budget(utility, 2 * (2**n - 1))
    assert_close(got, shapley_value(v))


@settings(max_examples=10)
@given(case=cases, everyone=st.booleans())
def test_empty_cell(student, case, everyone):
    """A sample is refused if it never sets all the players, or player 1 alone, against the rest."""
    v, n, draws = case
    side = frozenset(range(n) if everyone else [1])
    kept = [S for S in draws if S not in (side, frozenset(range(n)) - side)]
    assert_refuses(lambda: student.complementary_shapley(set_function(v), n, kept))


MISTAKES = [
    Edit(
        "loses_the_sign",
        "(rest, -lead)",
        "(rest, lead)",
        "You give the players outside a draw the same number as those inside. If S leads the rest by 5, by "
        "how much does the rest lead S?",
    ),
    Edit(
        "pools_the_cells",
        "(totals / counts).mean(axis=1)",
        "totals.sum(axis=1) / len(coalitions)",
        "You divide by the total number of draws, so sizes that come up often get more weight. Divide each "
        "cell by its own count.",
    ),
    Edit(
        "assumes_empty_is_zero",
        "- utility(rest)",
        "- (utility(rest) if rest else 0)",
        "When the draw is everyone, you take the other side to be worth 0. The empty coalition has a worth "
        "of its own.",
    ),
    Edit(
        "empty_cell_is_zero",
        'raise ValueError("every cell needs a draw")',
        "counts = np.maximum(counts, 1)",
        "You count a cell with no draws as 0, which biases the estimate. Refuse such a sample.",
    ),
]


EQUIVALENT = {
    "rest = frozenset(range(n)) ^ S": "S is a subset of the players.",
}


@second_answer
def by_listing_both_sides_of_each_split(utility, n, coalitions):
    worth, everyone = cache(utility), frozenset(range(n))
    sides = [side for S in coalitions for side in (S, everyone - S)]
    draws = Counter((i, len(S)) for S in sides for i in S)
    if len(draws) < n * n:
        raise ValueError("a cell has no draw")
    return [
        sum((worth(S) - worth(everyone - S)) / draws[i, len(S)] for S in sides if i in S) / n
        for i in range(n)
    ]
