from fractions import Fraction
from itertools import combinations

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import as_array, assert_that, show, weight
from support.basics import seeds
from support.core_games import DEBTOR, GLOVES, HOSPITALS, MAJORITY, by_size, contested_game
from support.games import player_count

core_vertices = once(choicegames.core_vertices)
three_players = st.builds(contested_game, seeds, st.integers(2, 3), st.integers(0, 3))


def check(student, v, each_once=True):
    got = as_array(student.core_vertices(v), (None, player_count(v)))
    expected = core_vertices(v)
    found = np.zeros(len(got), dtype=bool)
    for vertex in expected:
        copies = np.abs(got - vertex).max(axis=1) <= 1e-6
        assert_that(copies.any(), f"You miss the vertex {show(vertex)}.", expected=expected, got=got)
        if each_once:
            problem = f"You list {show(vertex)} {copies.sum()} times."
            assert_that(copies.sum() == 1, problem, expected=expected, got=got)
        found |= copies
    assert_that(found.all(), "You list a point that is not a vertex of the core.", expected=expected, got=got)


@weight(3)
@settings(max_examples=12)
@given(v=three_players)
@example(v=HOSPITALS)
@example(v=by_size(0, 3, 5))
def test_small_games(student, v):
    """For two or three players, every vertex of the core is listed, and nothing else."""
    check(student, v, each_once=False)


@weight(2)
def test_each_once(student):
    """A vertex at which many coalitions are tight is listed once, and an empty core has none."""
    for v in HOSPITALS, GLOVES, DEBTOR, MAJORITY, np.array([0.0, 499, 500, 1000]):
        check(student, v)


@weight(2)
@settings(max_examples=2)
@given(v=st.builds(contested_game, seeds, st.just(4), st.just(3)))
@example(v=by_size(0, 3, 0, 7))
def test_four_players(student, v):
    """For four players, every vertex is listed once, fractional ones included."""
    check(student, v)


MISTAKES = [
    Edit(
        "repeats",
        " and not any(np.allclose(x, corner) for corner in corners)",
        "",
        "You list a vertex once for each choice of coalitions that leads to it. Keep only the first.",
    ),
    Edit(
        "outside_the_core",
        "in_core(v, x) and ",
        "",
        "You keep every point where the chosen coalitions are tight. Another coalition may walk out there.",
    ),
    Edit(
        "rounds_to_whole_numbers",
        "np.reshape(corners,",
        "np.reshape(np.round(corners),",
        "You round the payments to whole numbers. Whole worths can still give fractional vertices.",
    ),
]


@mistake(
    "You pay players what they add on arrival, in every order. That gives the vertices only in a convex game."
)
def arrival_orders(v):
    from itertools import permutations

    n = len(v).bit_length() - 1
    orders = np.array(list(permutations(range(n))))
    gains = np.diff(v[np.cumsum(2**orders, axis=1)], prepend=0)
    return np.unique(np.take_along_axis(gains, orders.argsort(), axis=1), axis=0)


@second_answer
def by_cramers_rule_in_integers(v):
    n = len(v).bit_length() - 1
    rows = np.array([[S >> i & 1 for i in range(n)] for S in range(len(v))])
    found = set()
    for chosen in combinations(range(1, len(v) - 1), n - 1):
        tight = [*chosen, -1]
        scale = abs(round(np.linalg.det(rows[tight])))
        if scale:
            scaled = np.rint(scale * np.linalg.inv(rows[tight])) @ v[tight]
            if (rows @ scaled >= scale * v).all():
                found.add(tuple(Fraction(int(payment), scale) for payment in scaled))
    return np.array(list(found), dtype=float).reshape(-1, n)
