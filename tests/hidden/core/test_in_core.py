from fractions import Fraction

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import weight
from support.basics import seeds
from support.core_games import DEBTOR, GLOVES, HOSPITALS
from support.verdicts import assert_verdict

in_core = once(choicegames.in_core)


def close_call(seed, n):
    """A game built round a core point, in which one coalition may then gain 1."""
    rng = np.random.default_rng(seed)
    x = rng.integers(-2, 6, n).astype(float)
    v = choicegames.additive_game(x)
    v[1:-1] -= rng.integers(0, 2, 2**n - 2)
    v[rng.integers(1, 2**n)] += 1
    return v, x


@weight(3)
@given(data=st.builds(close_call, seeds, st.integers(2, 5)))
@example(data=(GLOVES, np.array([4.0, 1, 1])))
@example(data=(DEBTOR, np.array([-1.0, 4, 2])))
def test_definition(student, data):
    """An allocation is in the core exactly when it is efficient and no coalition gains by leaving."""
    assert_verdict(student.in_core(*data), in_core(*data))


@weight(2)
def test_efficiency(student):
    """The payments must add up to v(N), neither more nor less."""
    for v, x in (HOSPITALS, np.array([1.25, 0.5, 1.25])), (np.array([0.0, 3]), np.array([3.0])):
        for change in 0, 0.25, -0.125:
            assert_verdict(student.in_core(v, x + change), change == 0)


def test_allowance(student):
    """An excess, or an error in the total, is forgiven up to 1e-9 and no further."""
    for direction in [-1, 1, 0], [1, 0, 0], [-1, 0, 0]:
        for error in 0.6e-9, 1.5e-9:
            x = np.array([6.0, 0, 0]) + error * np.array(direction)
            assert_verdict(student.in_core(GLOVES, x), error < 1e-9)


MISTAKES = [
    Edit(
        "no_efficiency",
        " and abs(excess[-1]) <= 1e-9",
        "",
        "You accept payments that add up to more than v(N). Nobody complains, but the money is not there.",
    ),
    Edit(
        "single_players_only",
        "excess.max()",
        "excess[2 ** np.arange(len(x))].max()",
        "You check only that no single player walks out. Larger coalitions can leave too.",
    ),
    Edit(
        "exact_comparison",
        "excess.max() <= 1e-9 and abs(excess[-1]) <= 1e-9",
        "excess.max() <= 0 and excess[-1] == 0",
        "You compare exactly, so a rounding error throws a point out of the core. Allow 1e-9.",
    ),
    Edit(
        "loose_total",
        "abs(excess[-1]) <= 1e-9",
        "np.isclose(x.sum(), v[-1])",
        "You forgive too large an error in the total. By default `np.isclose` allows far more than 1e-9.",
    ),
]


EQUIVALENT = {
    "return bool(excess.max() < 1e-9 and abs(excess[-1]) <= 1e-9)": (
        "They differ only at exactly 1e-9, where rounding decides."
    ),
    "return bool(excess.max() <= 1e-9 and abs(excess[-1]) < 1e-9)": (
        "They differ only at exactly 1e-9, where rounding decides."
    ),
}


@second_answer
def in_exact_fractions(v, x):
    paid = [Fraction(0)]
    for payment in x:
        paid += [total + Fraction(payment) for total in paid]
    gaps = [Fraction(worth) - total for worth, total in zip(v, paid)]
    return max(*gaps, -gaps[-1]) <= 1e-9
