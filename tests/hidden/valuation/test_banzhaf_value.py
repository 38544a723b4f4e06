import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.games import games, player_count

banzhaf_value = once(choicegames.banzhaf_value)

SMALL_GAMES = games(min_players=2, max_players=3)


@weight(5)
@given(v=games())
@example(v=np.array([0.5, 0.25]))
@example(v=np.array([1.0, 5, 6, 12, 3, 10, 13, 22]))
def test_definition(student, v):
    """Each value is the player's marginal contribution, averaged over all coalitions of the others."""
    assert_close(student.banzhaf_value(v), banzhaf_value(v))


@settings(max_examples=8)
@given(v=SMALL_GAMES)
def test_symmetry_and_null_player(student, v):
    """Interchangeable players are paid alike, and a player who adds nothing to any coalition gets 0."""
    v = v.copy()
    v[2::4] = v[1::4]  # players 0 and 1 become interchangeable
    psi = as_array(student.banzhaf_value(np.tile(v, 2)), player_count(v) + 1)
    assert_close(psi[1], psi[0], what="the value of player 1, the twin of player 0,")
    assert_close(psi[-1], 0, what="the value of the last player, who adds nothing,")


@settings(max_examples=8)
@given(v=SMALL_GAMES)
def test_additivity(student, v):
    """The values of the sum of two games are the sums of their Banzhaf values."""
    w = np.roll(v, 1)
    first, second = (as_array(student.banzhaf_value(game), player_count(v)) for game in (v, w))
    both = student.banzhaf_value(v + w)
    assert_close(both, first + second, what="your answer for the sum of the games")
    assert_close(both, banzhaf_value(v + w), what="your answer for the sum of the games")


@weight(2)
def test_not_efficient(student):
    """If only all ten players together earn 512, each gets 1, so the values fall far short of the total."""
    assert_close(student.banzhaf_value(512.0 * (np.arange(2**10) == 2**10 - 1)), np.ones(10))


MISTAKES = [
    Edit(
        "divides_by_all_coalitions",
        "np.mean(gains, axis=1)",
        "np.sum(gains, axis=1) / 2**n",
        "Your values are half the right ones. You average over all coalitions, but a player can join "
        "only those that lack them.",
    ),
    Edit(
        "rescaled",
        "np.mean(gains, axis=1)",
        "np.sum(gains, axis=1) / np.sum(gains) * (v[-1] - v[0])",
        "You rescale the values to add up to v(everyone) - v(nobody). Banzhaf values are not efficient: "
        "return them as they are.",
    ),
    Edit(
        "assumes_empty_is_zero",
        "- v[S] for",
        "- (v[S] if S else 0) for",
        "You take the empty coalition to be worth 0. Read its worth from v[0].",
    ),
    Edit(
        "skips_empty_coalition",
        "np.mean(gains, axis=1)",
        "np.sum(np.array(gains)[:, 1:], axis=1) / 2 ** (n - 1)",
        "You leave out what a player adds to the empty coalition. It counts like any other.",
    ),
]


EQUIVALENT = {
    "gains = [[v[S ^ 1 << i] - v[S] for S in range(2**n) if not S >> i & 1] for i in range(n)]": (
        "S lacks the player, so ^ adds them as | does."
    ),
}


@second_answer
def as_regression_slopes(v):
    design = [[1] + [S >> i & 1 for i in range(len(v).bit_length() - 1)] for S in range(len(v))]
    return np.linalg.lstsq(np.array(design, dtype=float), v, rcond=None)[0][1:]
