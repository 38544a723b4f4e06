import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.games import games

harsanyi_dividends = once(choicegames.harsanyi_dividends)

GAMES = games()


@weight(4)
@given(v=GAMES)
@example(v=np.array([0.5, 0.25]))
@example(v=np.array([1.0, 5, 6, 12, 3, 10, 13, 20]))
def test_definition(student, v):
    """Each dividend is the team's worth, less the dividends of all its proper subsets."""
    assert_close(student.harsanyi_dividends(v), harsanyi_dividends(v))


@given(v=GAMES)
def test_total(student, v):
    """All the dividends together make up v(everyone)."""
    d = as_array(student.harsanyi_dividends(v), len(v))
    assert_close(d.sum(), v[-1], what="the sum of your dividends")


def test_one_team(student):
    """If a coalition of the eight players is worth 3 just when it holds 1, 4 and 6, only that team earns."""
    team, index = 0b1010010, np.arange(2**8)
    assert_close(student.harsanyi_dividends(3.0 * (index & team == team)), 3.0 * (index == team))


MISTAKES = [
    Edit(
        "subtracts_worths",
        "sum(d[S]",
        "sum(v[S]",
        "You subtract the worths of the subsets, which counts what they share many times over. What "
        "does the defining sum add up?",
    ),
    Edit(
        "every_smaller_index",
        " if S & T == S",
        "",
        "You treat every smaller index as a subset. Index 1 is {0} and index 2 is {1}: neither holds "
        "the other.",
    ),
    Edit(
        "skips_empty_team",
        "range(T)",
        "range(1, T)",
        "You never take out the dividend of the empty team. It is a subset of every coalition, and "
        "v[0] need not be 0.",
    ),
    Edit(
        "only_single_players",
        "S & T == S",
        "S & T == S and S.bit_count() < 2",
        "You take out only what the members earn alone. A team of three also contains three pairs.",
    ),
]


EQUIVALENT = {
    "d[T] = v[T] - sum(d[S] for S in range(T) if S & T >= S)": "S & T never exceeds S.",
}


@second_answer
def by_solving_the_equations(v):
    contains = [[float(S | T == S) for T in range(len(v))] for S in range(len(v))]
    return np.linalg.solve(contains, v)
