import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import as_array, as_ints, as_tuple, assert_close, assert_that, weight
from support.choice_tables import crowds, even_table
from support.nests import nested_menus

table_from_rankings = once(choicegames.table_from_rankings)


def check(student, p):
    n = p.shape[1]
    rankings, weights = as_tuple(student.ranking_distribution(p), 2)
    rankings = as_ints(rankings, (None, n), below=n, what="your array of rankings")
    assert_that(len(rankings) <= 5000, f"You return {len(rankings)} rankings; 5000 are allowed.")
    assert_that((np.sort(rankings) == range(n)).all(), "A ranking lists an item twice.", got=rankings)
    weights = as_array(weights, len(rankings), what="your array of weights")
    assert_that((weights >= -1e-6).all(), "A weight is negative.", got=weights)
    assert_close(weights.sum(), 1, rtol=0, atol=1e-6, what="the sum of your weights")
    shares = weights.clip(0)
    yours = shares.sum() * choicegames.table_from_rankings(rankings, shares / shares.sum())
    assert_close(yours, p, atol=1e-6, what="the table of your crowd")


@weight(3)
@settings(max_examples=15)
@given(p=crowds(max_items=5).map(lambda crowd: table_from_rankings(*crowd)))
@example(p=table_from_rankings(np.array([[0, 1, 2, 3], [1, 0, 3, 2]]), np.full(2, 0.5)))
def test_crowds(student, p):
    """Your crowd makes the same choices as the crowd behind the table."""
    check(student, p)


@weight(2)
@settings(max_examples=6)
@given(p=nested_menus(min_items=3, max_items=5).map(lambda menu: choicegames.nested_logit_table(*menu)))
@example(p=choicegames.nested_logit_table(np.array([0, 0, 0, -2]), np.array([0, 0, 0, 1]), 3.0))
def test_nested_logit(student, p):
    """A nested logit table with no negative polynomial has a crowd, as Falmagne's theorem promises."""
    check(student, p)


def test_no_crowd(student):
    """A table with a polynomial below -1e-9 gets None, and one that is off by rounding gets a crowd."""
    for excess in (1 / 60, 1.2e-9):
        got = student.ranking_distribution(even_table(4, {(1, 3): [7 / 12 + excess, 5 / 12 - excess]}))
        assert_that(got is None, f"K(3, {{1, 3}}) is {-excess:.3g}.", expected=None, got=got)
    check(student, even_table(4, {(1, 3): [7 / 12 + 8e-10, 5 / 12 - 8e-10]}))


def test_small_crowd(student):
    """At most 5000 rankings do for a logit table, though the model itself uses all 5040 of seven items."""
    check(student, choicegames.logit_table(np.arange(7) / 10))


@weight(2)
def test_nine_items(student):
    """A crowd for nine items is found within the time limit."""
    rng = np.random.default_rng(9)
    check(student, table_from_rankings(rng.random((20, 9)).argsort(axis=1), rng.dirichlet(np.ones(20))))


MISTAKES = [
    Edit(
        "worst_first",
        "rankings.append(ranking)",
        "rankings.append(ranking[::-1])",
        "Your rankings are upside down. The first item to leave the full menu is the best.",
    ),
    Edit(
        "no_check",
        "if flow.min() < -1e-9:\n        return None",
        "if flow.min() < -1e-9:\n        return np.array([np.arange(p.shape[1])]), np.ones(1)",
        "You return a crowd for a table that has a negative polynomial. No crowd can make it: return None.",
    ),
    Edit(
        "no_tolerance",
        "flow.min() < -1e-9",
        "flow.min() < 0",
        "You give up on polynomials that are negative only by rounding error. Allow 1e-9.",
    ),
    Edit(
        "first_edge_as_weight",
        "flow[menus, ranking].min()",
        "flow[menus[0], ranking[0]]",
        "You give a path all the flow of its first edge. It can carry no more than its narrowest edge.",
    ),
]


@mistake(
    "You follow every path that has flow, which can make n! rankings. Give each path all the weight that it "
    "can carry, so that it empties an edge."
)
def every_path(p):
    flow = p.copy()
    menus = np.arange(len(p))
    for k in range(p.shape[1]):
        without = menus[menus >> k & 1 == 0]
        flow[without] -= flow[without | 1 << k]
    flow *= menus[:, None] >> np.arange(p.shape[1]) & 1
    if flow.min() < -1e-9:
        return None
    paths = [([], len(p) - 1, 1.0)]
    for _ in range(p.shape[1]):
        paths = [
            ([*start, j], S - 2**j, share * flow[S, j] / flow[S].sum())
            for start, S, share in paths
            for j in np.flatnonzero(flow[S] > 1e-12).tolist()
        ]
    return [path[0] for path in paths], [path[2] for path in paths]


EQUIVALENT = {
    "if flow.min() <= -1e-9:": "It differs only at exactly the tolerance.",
    "while flow[-1].sum() >= 1e-7:": "It differs only at exactly the tolerance.",
}


@second_answer
def by_splitting_a_crowd_at_each_menu(p):
    size, n = p.shape
    signs = np.ones((1, 1))
    for _ in range(n):
        signs = np.kron(signs, [[1, -1], [0, 1]])
    flow = (signs @ p) * (np.arange(size)[:, None] >> np.arange(n) & 1)
    if flow.min() < -1e-9:
        return None
    waiting = [[] for _ in range(size)]
    waiting[-1].append(([], 1.0))
    for menu in range(size - 1, 0, -1):
        for j in range(n):
            room = flow[menu, j]
            while room > 1e-13 and waiting[menu]:
                start, weight = waiting[menu].pop()
                sent = min(weight, room)
                waiting[menu - 2**j].append(([*start, j], sent))
                room -= sent
                if weight - sent > 1e-13:
                    waiting[menu].append((start, weight - sent))
    return [ranking for ranking, _ in waiting[0]], [weight for _, weight in waiting[0]]
