import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds, vectors


@st.composite
def simulations(draw):
    v, thirds = draw(vectors(2, 2, -1, 1)), draw(vectors(1, 3, -2, 2))
    noise = np.random.default_rng(draw(seeds)).normal(size=(draw(st.integers(3, 9)), 3)).round(1)
    # The first row is a win for b, and the second decimal place rules out ties.
    return v, thirds, (np.vstack([[0, 5, 0], noise]) + np.array([0, 0.03, 0.06])).round(2)


cases = simulations()


@once
def ratios(v, thirds, noise):
    menus = [v + noise[:, :2], *(np.append(v, third) + noise for third in thirds)]
    return [a / b for a, b, *_ in map(choicegames.choice_shares, menus)]


@settings(max_examples=15)
@given(case=cases)
def test_pair_alone(student, case):
    """With no third item to try, the only entry is the ratio of wins on the pair."""
    v, _, noise = case
    assert_close(student.yellott_ratios(v, np.zeros(0), noise), ratios(v, [], noise))


@weight(3)
@given(case=cases)
def test_definition(student, case):
    """Each entry is the wins of a over the wins of b, on its own menu."""
    assert_close(student.yellott_ratios(*case), ratios(*case))


def test_yellott_table(student):
    """In the same 5,000 draws, the ratio holds steady for Gumbel noise and climbs for its mirror image."""
    v, thirds, noise = np.array([1.0, 0]), np.array([0.0, 2]), np.random.default_rng(5).gumbel(size=(5000, 3))
    for draws in (noise, -noise):
        assert_close(student.yellott_ratios(v, thirds, draws), ratios(v, thirds, draws))


MISTAKES = [
    Edit(
        "third_item_never_wins",
        "np.append(v, third) + noise",
        "v + noise[:, :2]",
        "Your ratio never moves: you count the rows in which a beats b, even those that c wins. Those count "
        "for neither.",
    ),
    Edit(
        "against_all_others",
        "np.sum(winners == 1)",
        "np.sum(winners != 0)",
        "You divide a's wins by all its losses. Only the rows that b wins belong in the denominator.",
    ),
    Edit(
        "absent_item_has_utility_zero",
        "-np.inf",
        "0.0",
        "Your first menu still holds c, with utility 0. Such an item can win; an absent one cannot.",
    ),
    Edit(
        "third_item_has_no_noise",
        "np.append(v, third) + noise",
        "np.append(v, third) + noise * [1, 1, 0]",
        "You compare a and b with the bare utility of c. It has noise too, in the last column.",
    ),
]

EQUIVALENT = {"ratios.append(np.sum(winners <= 0) / np.sum(winners == 1))": "No index is negative."}


@second_answer
def by_the_utility_that_c_needs(v, thirds, noise):
    needed = [], []
    for a, b, c in noise.tolist():
        needed[int(v[1] + b > v[0] + a)].append(max(v[0] + a, v[1] + b) - c)
    return [sum(x > c for x in needed[0]) / sum(x > c for x in needed[1]) for c in [-math.inf, *thirds]]
