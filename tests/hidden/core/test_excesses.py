import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds
from support.core_games import HOSPITALS, contested_game

excesses = once(choicegames.excesses)


def proposal(seed, n):
    return contested_game(seed, n), np.random.default_rng(seed).uniform(-2, 5, n).round(1)


proposals = st.builds(proposal, seeds, st.integers(1, 4))


@weight(2)
@given(data=proposals)
@example(data=(HOSPITALS, np.array([0.5, 2, 1])))
def test_definition(student, data):
    """Entry S is the worth of coalition S less what its members are paid, whatever the payments."""
    assert_close(student.excesses(*data), excesses(*data))


@settings(max_examples=10)
@given(data=proposals)
@example(data=(HOSPITALS, np.array([0.5, 2, 1])))
def test_efficient_payments(student, data):
    """The excesses are right when the payments add up to v(N)."""
    v, x = data
    x = np.r_[x[:-1], v[-1] - x[:-1].sum()]
    assert_close(student.excesses(v, x), excesses(v, x))


def test_ten_players(student):
    """All 1,024 coalitions of ten players get their excess."""
    assert_close(student.excesses(*proposal(1, 10)), excesses(*proposal(1, 10)))


MISTAKES = [
    Edit(
        "surplus",
        "v - paid",
        "paid - v",
        "You return what each coalition gains by staying. An excess is positive when it would rather leave.",
    ),
    Edit(
        "players_reversed",
        "sum(x[i] for",
        "sum(x[-1 - i] for",
        "You read the bits of an index from the left. Player 0 is the lowest bit.",
    ),
    Edit(
        "clipped",
        "v - paid",
        "np.maximum(v - paid, 0)",
        "You turn negative excesses into 0. Keep them: they say how content a coalition is.",
    ),
    Edit(
        "skips_everyone",
        "v - paid",
        "np.r_[(v - paid)[:-1], 0]",
        "You leave the last excess at 0. That is right only when the payments add up to v(N).",
    ),
]


@second_answer
def by_doubling_a_list(v, x):
    paid = [0]
    for payment in x:
        paid += [total + payment for total in paid]
    return [worth - total for worth, total in zip(v, paid)]
