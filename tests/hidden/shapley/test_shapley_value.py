import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.games import games, player_count

shapley_value = once(choicegames.shapley_value)

GAMES = games()
SMALL_GAMES = games(min_players=2, max_players=3)


@weight(5)
@given(v=GAMES)
@example(v=np.array([0.5, 0.25]))
@example(v=np.array([0.0, 0, 0, 0, 0, 0, 0, 12]))
def test_definition(student, v):
    """Each value is the player's marginal contribution, averaged over all arrival orders."""
    assert_close(student.shapley_value(v), shapley_value(v))


@given(v=GAMES)
def test_efficiency(student, v):
    """The values add up to v(everyone) - v(nobody)."""
    phi = as_array(student.shapley_value(v), player_count(v))
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your values")


@settings(max_examples=8)
@given(v=SMALL_GAMES)
def test_symmetry_and_null_player(student, v):
    """Interchangeable players are paid alike, and a player who adds nothing to any coalition gets 0."""
    v = v.copy()
    v[2::4] = v[1::4]  # players 0 and 1 become interchangeable
    phi = as_array(student.shapley_value(np.tile(v, 2)), player_count(v) + 1)
    assert_close(phi[1], phi[0], what="the value of player 1, the twin of player 0,")
    assert_close(phi[-1], 0, what="the value of the last player, who adds nothing,")


@settings(max_examples=8)
@given(v=SMALL_GAMES)
@example(v=np.array([1.0, 5, 6, 12, 3, 10, 13, 20]))
def test_additivity(student, v):
    """The values of the sum of two games are the sums of their Shapley values."""
    w = np.roll(v, 1)
    first, second = (as_array(student.shapley_value(game), player_count(v)) for game in (v, w))
    both = student.shapley_value(v + w)
    assert_close(both, first + second, what="your answer for the sum of the games")
    assert_close(both, shapley_value(v + w), what="your answer for the sum of the games")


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
    Edit(
        "assumes_empty_is_zero",
        "- v[S])",
        "- (v[S] if S else 0))",
        "You take the empty coalition to be worth 0. Read its worth from v[0].",
    ),
    Edit(
        "counts_among_all_players",
        "comb(n - 1,",
        "comb(n,",
        "You count the coalitions of each size among all n players. Those that a player can join are "
        "made of the others only.",
    ),
]


EQUIVALENT = {
    "phi[i] += (v[S ^ 1 << i] - v[S]) / (n * comb(n - 1, S.bit_count()))": (
        "S lacks the player, so ^ adds them as | does."
    ),
}


@second_answer
def by_the_potential(v):
    n = len(v).bit_length() - 1
    potential = [0.0]
    for S in range(1, len(v)):
        smaller = [potential[S - 2**i] for i in range(n) if S & 2**i]
        potential.append((v[S] - v[0] + sum(smaller)) / len(smaller))
    return [potential[-1] - potential[-1 - 2**i] for i in range(n)]
