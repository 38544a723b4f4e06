from checks.kit import Counted, assert_close, assert_refuses, set_function, show
from checks.support.sampling import GLOVES, SQUARES, assert_budget, describe_utility, every_coalition, sets


def describe(utility, n, players, coalitions):
    draws = ", ".join(f"{i} joins {show(S)}" for i, S in zip(players, coalitions))
    return f"{describe_utility(utility)}; {draws}"


def test_repeated_draw(student):
    """A draw that is made twice counts twice within its stratum, and leaves the other strata alone."""
    players = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2]
    coalitions = sets([], [1], [1], [2], [1, 2], [], [0], [0, 2], [], [1], [0, 1])
    got = student.stratified_shapley(set_function(SQUARES), 3, players, coalitions)
    assert_close(got, [(1 + (5 + 5 + 7) / 3 + 11) / 3, (4 + 8 + 20) / 3, (9 + 21 + 27) / 3])


def test_every_draw(student):
    """With every possible draw once, the glove game gets its Shapley value, at two calls a draw."""
    players, coalitions = zip(*[(i, S) for S in every_coalition(3) for i in range(3) if i not in S])
    utility = Counted(set_function(GLOVES))
    assert_close(student.stratified_shapley(utility, 3, list(players), list(coalitions)), [4, 1, 1])
    assert_budget(utility, 24)


def test_empty_stratum(student):
    """A sample in which player 1 never joins a coalition of size 1 is refused."""
    utility = set_function(SQUARES[:4])
    assert_refuses(lambda: student.stratified_shapley(utility, 2, [0, 0, 1], sets([], [1], [])))
