import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import weight
from support.basics import seeds
from support.core_games import GLOVES, HOSPITALS, MAJORITY, by_size
from support.verdicts import assert_verdict

is_convex = once(choicegames.is_convex)


def borderline(seed, n):
    """A convex game with little to spare, in which one worth is then moved by 1."""
    rng = np.random.default_rng(seed)
    dividends = np.r_[0, rng.integers(0, 2, 2**n - 1)]
    dividends[2 ** np.arange(n)] = rng.integers(-2, 4, n)
    v = choicegames.game_from_dividends(dividends)
    v[rng.integers(1, 2**n)] += rng.choice([-1, 1])
    return v


def check(student, *games):
    for v in games:
        assert_verdict(student.is_convex(v), is_convex(v))


@weight(3)
@given(v=st.builds(borderline, seeds, st.integers(2, 4)))
@example(v=by_size(2, 5, 9))
@example(v=by_size(0, 2, 3, 12))
def test_definition(student, v):
    """The answer is True exactly when what a player adds never falls as the coalition grows."""
    check(student, v)


def test_stronger_than_superadditive(student):
    """Overlapping coalitions count: some superadditive games are convex and some are not."""
    check(student, MAJORITY, GLOVES, HOSPITALS, by_size(0, 1, 3, 6, 10, 14), by_size(0, 1, 3, 6, 10, 13))


@settings(max_examples=8)
@given(worths=st.lists(st.integers(-5, 5), min_size=1, max_size=3))
def test_equality(student, worths):
    """A game in which worths just add up is convex, but not once v(N) is 1 less."""
    v = choicegames.additive_game([*worths, 2])
    check(student, v[:2], v, np.r_[v[:-1], v[-1] - 1])


MISTAKES = [
    Edit(
        "disjoint_pairs_only",
        "for T in coalitions)",
        "for T in coalitions if not S & T)",
        "You test only coalitions that share no player, which is superadditivity. Convexity also covers "
        "those that overlap.",
    ),
    Edit(
        "drops_intersection",
        " + v[S & T]",
        "",
        "You leave out the worth of the intersection, so shared members count twice on one side and once on "
        "the other.",
    ),
    Edit(
        "concave",
        ">= v[S] + v[T]",
        "<= v[S] + v[T]",
        "You test for diminishing returns. In a convex game a player adds more to a larger coalition.",
    ),
    Edit(
        "strict",
        "v[S | T] + v[S & T] >= v[S] + v[T]",
        "S & T in (S, T) or v[S | T] + v[S & T] > v[S] + v[T]",
        "You demand that what a player adds always rises. It may also stay the same.",
    ),
]


@second_answer
def by_second_differences(v):
    n = len(v).bit_length() - 1
    cube = np.reshape(v, [2] * n)
    return np.all([np.diff(np.diff(cube, axis=a), axis=b).min() >= 0 for a in range(n) for b in range(a)])
