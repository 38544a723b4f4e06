from collections import Counter
from itertools import combinations, product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, assert_refuses, set_function, weight
from support.basics import seeds
from support.games import games, player_count
from support.sampling import GLOVES, assert_budget, every_coalition, sets

shapley_value = once(choicegames.shapley_value)


@once
def by_definition(v, n, draws):
    def mean(i, inside, size):
        return np.mean([set_function(v)(S) for S in draws if len(S) == size and (i in S) == inside])

    return [np.mean([mean(i, True, s + 1) - mean(i, False, s) for s in range(n)]) for i in range(n)]


@st.composite
def samples(draw):
    v, rng = draw(games(min_players=2)), np.random.default_rng(draw(seeds))
    n = player_count(v)
    cover = choicegames.sample_complementary(n, 2 * n - 1, rng)
    rows = rng.permutation(np.vstack([cover, ~cover, choicegames.sample_coalitions(n, 3, rng)]))
    return v, n, [frozenset(np.flatnonzero(row).tolist()) for row in rows]


@weight(4)
@settings(max_examples=15)
@given(case=samples())
@example(case=(np.array([2.0, 4.5]), 1, sets([0], [])))
def test_definition(student, case):
    """Each estimate averages, over sizes, the mean worth with the player minus the mean without."""
    v, n, draws = case
    assert_close(student.msr_shapley(set_function(v), n, draws), by_definition(*case))


@weight(2)
@settings(max_examples=2)
@given(v=games(min_players=4, max_players=4))
def test_unbiased(student, v):
    """Over all ways to draw a pair, its complement and one more pair, the estimate is right on average."""
    fixed, pairs = [S for S in every_coalition(4) if len(S) != 2], sets(*combinations(range(4), 2))
    runs = [
        as_array(student.msr_shapley(set_function(v), 4, [*fixed, S, frozenset(range(4)) - S, T]), 4)
        for S, T in product(pairs[:3], pairs)
    ]
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@settings(max_examples=4)
@given(v=games(min_players=3, max_players=4))
def test_budget(student, v):
    """Drawing every coalition once gives the Shapley value, in one evaluation a draw."""
    n, utility = player_count(v), Counted(set_function(v))
    got = student.msr_shapley(utility, n, every_coalition(n))
    assert_budget(utility, 2**n)
    assert_close(got, shapley_value(v))


@given(missing=st.integers(0, 7))
def test_missing_mean(student, missing):
    """With three players, a sample that lacks any one coalition leaves a mean empty, and is refused."""
    draws = every_coalition(3)
    draws[missing] = draws[missing - 1]
    assert_refuses(lambda: student.msr_shapley(set_function(GLOVES), 3, draws))


MISTAKES = [
    Edit(
        "skips_the_empty_coalition",
        "worth = utility(S)",
        "worth = utility(S) if S else 0",
        "You leave the worth of the empty coalition out. It is the mean of size 0 without the player, and "
        "need not be 0.",
    ),
    Edit(
        "drops_repeats",
        "for S in coalitions",
        "for S in set(coalitions)",
        "You count a repeated draw only once. You may remember its worth, but it enters the means each time "
        "that it is drawn.",
    ),
    Edit(
        "empty_mean_is_zero",
        'raise ValueError("every mean needs a draw")',
        "pass",
        "You count a mean with no draws as 0, which biases the estimate. Refuse such a sample.",
    ),
    Edit("sums_the_sizes", "phi / n", "phi", "You add up the n differences. Each size has weight 1/n."),
]


EQUIVALENT = {
    "if len(groups) != 2 * n * n:": "There are never more than 2 * n * n groups.",
}


@second_answer
def by_signed_weights_on_each_draw(utility, n, coalitions):
    draws = Counter((i, len(S), i in S) for S in coalitions for i in range(n))
    if len(draws) < 2 * n * n:
        raise ValueError("a mean has no draw")
    values = [0] * n
    for S in coalitions:
        worth = utility(S)
        for i in range(n):
            values[i] += (worth if i in S else -worth) / (n * draws[i, len(S), i in S])
    return values
