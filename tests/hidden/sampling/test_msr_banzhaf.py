from itertools import product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.basics import seeds
from support.games import games, members, player_count
from support.sampling import GLOVES, SQUARES, assert_budget, every_coalition, sets

msr_banzhaf = once(choicegames.msr_banzhaf)
banzhaf_value = once(choicegames.banzhaf_value)


@st.composite
def samples(draw):
    """The empty and the full coalition are drawn, so that every player has both groups."""
    v, rng = draw(games()), np.random.default_rng(draw(seeds))
    indices = rng.permutation([0, len(v) - 1, *rng.integers(len(v), size=draw(st.integers(1, 6)))])
    return v, player_count(v), [members(index) for index in indices.tolist()]


cases = samples()


@weight(4)
@given(case=cases)
def test_definition(student, case):
    """Each estimate is the mean worth of the draws with the player, minus that of the others."""
    v, n, draws = case
    assert_close(student.msr_banzhaf(set_function(v), n, draws), msr_banzhaf(*case))


@given(draws=st.sampled_from([sets([1]), sets([0], [0, 1]), sets([1, 2], [1], [0, 1])]))
def test_empty_group(student, draws):
    """A player who is in all the draws, or in none, gets 0."""
    v = SQUARES + 3
    assert_close(student.msr_banzhaf(set_function(v), 3, draws), msr_banzhaf(v, 3, draws))


def test_expectation(student):
    """Over all samples of two draws, the estimate averages to half the Banzhaf value."""
    v = GLOVES + SQUARES
    pairs = product(every_coalition(3), repeat=2)
    runs = [as_array(student.msr_banzhaf(set_function(v), 3, list(draws)), 3) for draws in pairs]
    assert_close(np.mean(runs, axis=0), banzhaf_value(v) / 2, what="the mean of your estimates")


@weight(2)
@settings(max_examples=5)
@given(v=games(max_players=4))
@example(v=GLOVES)
def test_budget(student, v):
    """Drawing every coalition once gives the Banzhaf value, in one evaluation a draw."""
    n, utility = player_count(v), Counted(set_function(v))
    got = student.msr_banzhaf(utility, n, every_coalition(n))
    assert_budget(utility, 2**n)
    assert_close(got, banzhaf_value(v))


MISTAKES = [
    Edit(
        "assumes_equal_groups",
        "worths[inside].mean() - worths[~inside].mean()",
        "(worths[inside].sum() - worths[~inside].sum()) / (len(worths) / 2)",
        "You divide both groups by half the sample. A player is in half the draws only on average, so count "
        "each group.",
    ),
    Edit(
        "no_check_for_empty_groups",
        "inside.any() and not inside.all()",
        "True",
        "You take the mean of a group with no draws, which is NaN. A player who is in all the draws, or in "
        "none, gets 0.",
    ),
    Edit(
        "compares_with_all_draws",
        "worths[~inside].mean()",
        "worths.mean()",
        "You subtract the mean of all the draws, the player's own included. Compare with the draws that "
        "leave them out.",
    ),
    Edit(
        "evaluates_too_often",
        "worths[inside].mean()",
        "np.mean([utility(S) for S in coalitions if i in S])",
        "Your estimates are right, but you evaluate a draw more than once. Its worth is the same for every "
        "player, so keep it.",
    ),
]


@second_answer
def as_a_regression_slope(utility, n, coalitions):
    worths = np.array([utility(S) for S in coalitions])
    values = []
    for i in range(n):
        present = np.array([i in S for S in coalitions], dtype=float)
        centred = present - present.mean()
        values.append(centred @ worths / (centred @ centred) if centred.any() else 0)
    return values
