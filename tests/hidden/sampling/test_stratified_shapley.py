from collections import Counter
from itertools import product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, assert_refuses, set_function, weight
from support.basics import seeds
from support.games import games, player_count
from support.sampling import assert_budget, every_coalition, sets

stratified_shapley = once(choicegames.stratified_shapley)
shapley_value = once(choicegames.shapley_value)


@st.composite
def samples(draw, most_a_stratum, **options):
    v, rng = draw(games(max_players=4, **options)), np.random.default_rng(draw(seeds))
    n = player_count(v)
    draws = [
        (i, frozenset(rng.permutation(np.delete(np.arange(n), i))[:size].tolist()))
        for i, size in product(range(n), repeat=2)
        for _ in range(rng.integers(most_a_stratum) + 1)
    ]
    rng.shuffle(draws)
    return v, n, [i for i, _ in draws], [S for _, S in draws]


one_draw_each = samples(1, min_players=2)


@weight(4)
@settings(max_examples=20)
@given(case=samples(3))
@example(case=(np.array([2.0, 4.5]), 1, [0], sets([])))
def test_definition(student, case):
    """All sizes count alike, however many draws each has."""
    v, *sample = case
    assert_close(student.stratified_shapley(set_function(v), *sample), stratified_shapley(v, *sample))


@weight(2)
@settings(max_examples=3)
@given(v=games(min_players=3, max_players=3))
def test_unbiased(student, v):
    """Over all samples with given numbers of draws, the estimate averages to the Shapley value."""
    ends = [(i, S) for S in every_coalition(3) for i in range(3) if i not in S and len(S) != 1]
    choices = [[(i, frozenset({j})) for j in range(3) if j != i] for i in (0, 1, 1, 2)]
    runs = []
    for middle in product(*choices):
        players, coalitions = map(list, zip(*ends, *middle))
        runs.append(as_array(student.stratified_shapley(set_function(v), 3, players, coalitions), 3))
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@settings(max_examples=6)
@given(case=one_draw_each)
def test_budget(student, case):
    """With one draw a stratum, the estimate is right and takes at most two evaluations a draw."""
    v, n, players, coalitions = case
    utility = Counted(set_function(v))
    got = student.stratified_shapley(utility, n, players, coalitions)
    assert_budget(utility, 2 * len(players))
    assert_close(got, stratified_shapley(*case))


@settings(max_examples=12)
@given(case=one_draw_each)
def test_empty_stratum(student, case):
    """A sample that leaves a stratum empty is refused, even if it has n * n draws."""
    v, n, players, coalitions = case
    players[0], coalitions[0] = players[1], coalitions[1]
    assert_refuses(lambda: student.stratified_shapley(set_function(v), n, players, coalitions))


MISTAKES = [
    Edit(
        "pools_the_draws",
        "(totals / counts).mean(axis=1)",
        "totals.sum(axis=1) / counts.sum(axis=1)",
        "You average all of a player's draws together, so a size with more draws gets more weight. Every "
        "size should count alike.",
    ),
    Edit(
        "drops_repeats",
        "in zip(players, coalitions)",
        "in dict.fromkeys(zip(players, coalitions))",
        "You count a repeated draw only once. You may remember its worth, but it enters the mean each time "
        "that it is drawn.",
    ),
    Edit(
        "empty_stratum_is_zero",
        'raise ValueError("every stratum needs a draw")',
        "counts = np.maximum(counts, 1)",
        "You count a stratum with no draws as 0, which biases the estimate. Refuse such a sample.",
    ),
    Edit(
        "sums_the_strata",
        ".mean(axis=1)",
        ".sum(axis=1)",
        "You add up the means of the n sizes. Each size has probability 1/n.",
    ),
]


EQUIVALENT = {
    "totals[i, len(S)] += utility(S ^ {i}) - utility(S)": "S never holds i.",
}


@second_answer
def by_weighting_each_draw(utility, n, players, coalitions):
    draws = Counter((i, len(S)) for i, S in zip(players, coalitions))
    if len(draws) < n * n:
        raise ValueError("a stratum has no draw")
    values = [0] * n
    for i, S in zip(players, coalitions):
        values[i] += (utility(S | {i}) - utility(S)) / (n * draws[i, len(S)])
    return values
