import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import weight
from support.basics import seeds
from support.core_games import MAJORITY, by_size
from support.verdicts import assert_verdict

is_superadditive = once(choicegames.is_superadditive)


def borderline(seed, n):
    """A superadditive game with little to spare, in which one worth is then moved by 1."""
    rng = np.random.default_rng(seed)
    v = np.r_[0.0, rng.integers(-2, 4, 2**n - 1)]
    for S in range(2**n):
        v[S] = max(v[T] + v[S ^ T] for T in range(S + 1) if T & S == T)
    v[rng.integers(1, 2**n)] += rng.choice([-1, 1])
    return v


def check(student, *games):
    for v in games:
        assert_verdict(student.is_superadditive(v), is_superadditive(v))


@weight(3)
@given(v=st.builds(borderline, seeds, st.integers(2, 4)))
@example(v=MAJORITY)
@example(v=np.array([0.0, 1, 1, 1, 1, 3, 3, 9]))
def test_definition(student, v):
    """The answer is True exactly when no two disjoint coalitions lose by merging."""
    check(student, v)


def test_large_mergers(student):
    """Mergers of two groups count, even when no single player ever lowers a worth by joining."""
    check(student, by_size(0, 3, 4, 5), by_size(0, 3, 4, 6), by_size(0, 0, 3, 3, 3, 5))


@settings(max_examples=8)
@given(worths=st.lists(st.integers(-5, 5), min_size=1, max_size=3))
def test_equality(student, worths):
    """A game in which worths just add up is superadditive, but not once v(N) is 1 less."""
    v = choicegames.additive_game([*worths, 2])
    check(student, v[:2], v, np.r_[v[:-1], v[-1] - 1])


MISTAKES = [
    Edit(
        "strict",
        "v[S | T] >= v[S] + v[T]",
        "not S or not T or v[S | T] > v[S] + v[T]",
        "You demand a gain from every merger. It is enough that nothing is lost.",
    ),
    Edit(
        "overlapping_pairs",
        " if not S & T",
        "",
        "You also test coalitions that overlap, which counts their shared members twice.",
    ),
    Edit(
        "one_player_at_a_time",
        "if not S & T",
        "if not S & T and T.bit_count() == 1",
        "You only add one player at a time. Two larger groups can still lose by merging.",
    ),
    Edit(
        "complements_only",
        "if not S & T",
        "if S ^ T == len(v) - 1",
        "You only test ways to split all the players in two. S and T may leave some players out.",
    ),
]


EQUIVALENT = {
    "return all(v[S + T] >= v[S] + v[T] for S in coalitions for T in coalitions if not S & T)": (
        "For disjoint coalitions this is the union too."
    ),
    "return all(v[S ^ T] >= v[S] + v[T] for S in coalitions for T in coalitions if not S & T)": (
        "For disjoint coalitions this is the union too."
    ),
}


@second_answer
def by_splitting_each_coalition(v):
    for whole in range(len(v)):
        part = whole
        while part:
            if v[part] + v[whole - part] > v[whole]:
                return False
            part = (part - 1) & whole
    return True
