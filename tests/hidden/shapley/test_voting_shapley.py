import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds

voting_shapley = once(choicegames.voting_shapley)


@st.composite
def councils(draw):
    n, rng = draw(st.integers(2, 6)), np.random.default_rng(draw(seeds))
    weights = rng.integers(1, 8, n)
    return weights, int(rng.integers(1, weights.sum() + 1))


@once
def value_of_the_table(weights, quota):
    return choicegames.shapley_value(choicegames.voting_game(weights, quota))


@weight(3)
@given(case=councils())
@example(case=(np.array([3]), 2))
@example(case=(np.array([1, 3, 2]), 4))
@example(case=(np.array([1, 3, 2]), 6))
def test_definition(student, case):
    """Each value is the share of arrival orders in which that voter brings the total up to the quota."""
    assert_close(student.voting_shapley(*case), value_of_the_table(*case))


def test_symmetry_and_null_player(student):
    """Voters who each pass the quota alone are equally powerful, and a voter with no votes gets 0."""
    assert_close(student.voting_shapley(np.array([5, 0, 4, 1, 9]), 4), [1 / 3, 0, 1 / 3, 0, 1 / 3])


@weight(3)
def test_thirty_voters(student):
    """Thirty voters are valued within the time limit."""
    weights = np.random.default_rng(30).permutation([1] * 16 + [2] * 7 + [3] * 3 + [0, 4, 6, 9])
    assert_close(student.voting_shapley(weights, 30), voting_shapley(weights, 30))


MISTAKES = [
    Edit(
        "must_exceed_quota",
        "n = len(weights)",
        "n, quota = len(weights), quota + 1",
        "You let a coalition win only when it exceeds the quota. Reaching it is enough.",
    ),
    Edit(
        "banzhaf_weights",
        "(n * comb(n - 1, s))",
        "2 ** (n - 1)",
        "This is the Banzhaf index: you count every tipped coalition alike. The number of orders that "
        "start with a coalition depends on its size.",
    ),
    Edit(
        "counts_the_voter_too",
        "np.delete(weights, i)",
        "weights",
        "You count coalitions among all the voters. Those that a voter can tip are made of the others.",
    ),
    Edit(
        "reuses_a_voter",
        "losing[1:, w:] = losing[1:, w:] + losing[:-1, : quota - w]",
        "for s in range(1, n):\n                losing[s, w:] += losing[s - 1, : quota - w]",
        "Your counts let one voter join a coalition several times: you read entries that this voter's "
        "own update has already changed.",
    ),
]


@second_answer
def by_quadrature_over_a_coin(weights, quota):
    nodes, masses = np.polynomial.legendre.leggauss(len(weights))
    power = np.zeros(len(weights))
    for t, mass in zip((nodes + 1) / 2, masses / 2):
        for i, own in enumerate(weights):
            law = np.ones(1)
            for other in np.delete(weights, i):
                law = np.append((1 - t) * law, np.zeros(other)) + np.append(np.zeros(other), t * law)
            power[i] += mass * law[max(quota - own, 0) : quota].sum()
    return power
