import numpy as np
from hypothesis import given

import choicegames
from axiomlab.judge.staff import Edit, mistake, once
from axiomlab.kit import as_array, assert_close, weight
from support.games import games, player_count

shapley_value = once(choicegames.shapley_value)


@weight(4)
@given(v=games())
def test_definition(student, v):
    """Each value is the player's marginal contribution, averaged over all arrival orders."""
    assert_close(student.shapley_value(v), shapley_value(v))


@given(v=games())
def test_efficiency(student, v):
    """The values add up to v(everyone) - v(nobody)."""
    phi = as_array(student.shapley_value(v), player_count(v))
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your values")


@given(v=games(max_players=4))
def test_null_player(student, v):
    """A newcomer who adds nothing to any coalition gets 0, and changes nobody's value."""
    assert_close(student.shapley_value(np.tile(v, 2)), [*shapley_value(v), 0])


@weight(2)
def test_twelve_players(student):
    """Twelve players are valued within the time limit."""
    v = np.random.default_rng(12).normal(size=2**12)
    assert_close(student.shapley_value(v), shapley_value(v))


MISTAKES = [
    Edit(
        "banzhaf_weights",
        "(n * comb(n - 1, S.bit_count()))",
        "2 ** (n - 1)",
        "These are the Banzhaf values: you weight all coalitions alike. In how many orders does a player "
        "arrive first, and in how many just after one given other player?",
    ),
    Edit(
        "skips_empty_coalition",
        "range(2**n)",
        "range(1, 2**n)",
        "You leave out the empty coalition, which is the one that a player joins on arriving first.",
    ),
]


@mistake("You take the empty coalition to be worth 0. Read its worth from v[0].")
def assumes_empty_is_zero(v):
    from math import comb

    n, v = len(v).bit_length() - 1, np.r_[0, v[1:]]
    share = [1 / (n * comb(n - 1, size)) for size in range(n)]
    return [
        sum((v[S | 1 << i] - v[S]) * share[S.bit_count()] for S in range(2**n) if not S >> i & 1)
        for i in range(n)
    ]
