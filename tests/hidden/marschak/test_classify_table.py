import itertools

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_that, show, weight
from support.choice_tables import any_tables, crowds, even_table
from support.nests import nested_menus


@once
def classify(p):
    name = choicegames.classify_table(p)
    # The library also counts limits of logits, in which some shares are 0.
    return "random utility" if name == "logit" and not p[-1].all() else name


def check(student, p):
    got, name = student.classify_table(p), classify(p)
    right = isinstance(got, str) and got == name
    assert_that(right, f"The smallest class of this table is {name!r}.", expected=show(name), got=show(got))


@weight(2)
@settings(max_examples=10)
@given(p=nested_menus(max_items=5, lams=(1.0,)).map(lambda menu: choicegames.nested_logit_table(*menu)))
@example(p=even_table(3, {(0, 1, 2): [0.25, 0.5, 0.25]}))
@example(p=even_table(3, {(0, 1): [0.6, 0.4], (1, 2): [0.6, 0.4], (0, 2): [0.4, 0.6]}))
@example(p=even_table(4, {(0, 2, 3): [0.3333, 0.3333, 0.3334]}))
def test_iia(student, p):
    """A random utility model is logit only if IIA holds on every menu, of whatever size."""
    check(student, p)


@settings(max_examples=12)
@given(p=crowds(min_items=2).map(lambda crowd: choicegames.table_from_rankings(*crowd)))
@example(p=even_table(2, {(0, 1): [0, 1]}))
@example(p=even_table(2, {(0, 1): [0.001, 0.999]}))
@example(p=even_table(3, {(0, 1): [0, 1], (0, 2): [0, 1], (0, 1, 2): [0, 0.5, 0.5]}))
def test_crowds(student, p):
    """A crowd's table is random utility, and is not logit if an item on some menu is never chosen."""
    check(student, p)


@weight(2)
@settings(max_examples=10)
@given(p=any_tables(min_items=3))
@example(p=even_table(4, {(2, 3): [0.58, 0.42]}))
@example(p=even_table(4, {(2, 3): [0.59, 0.41]}))
@example(p=even_table(4, {(2, 3): [0.67, 0.33]}))
def test_beyond_random_utility(student, p):
    """A table with a negative polynomial is regular if no newcomer raises a share, else irregular."""
    check(student, p)


def test_lambda_three(student):
    """Nested logit with λ = 3 is random utility, only regular, or irregular, depending on the utilities."""
    for lone in (-2.0, 0.0, 1.0):
        check(student, choicegames.nested_logit_table(np.array([0, 0, 0, lone]), np.array([0, 0, 0, 1]), 3.0))


MISTAKES = [
    Edit(
        "stops_at_regularity",
        "falmagne_witness(p) is not None",
        "False",
        "You take every regular table for random utility. From four items on, check the polynomials.",
    ),
    Edit(
        "wrong_order",
        "if regularity_violations(p):",
        "if regularity_violations(p) and falmagne_witness(p) is None:",
        "You call irregular tables regular. They have negative polynomials too, so test regularity first.",
    ),
    Edit(
        "zero_worths",
        "p[-1].all() and ",
        "",
        "You accept a worth of 0. In a logit table every item on a menu has a positive share.",
    ),
    Edit(
        "exact_equality",
        "error < 1e-9",
        "error == 0",
        "You compare floats exactly, so rounding error makes logit tables fail. Allow 1e-9.",
    ),
]


EQUIVALENT = {
    'return "logit" if p[-1].all() and error <= 1e-9 else "random utility"': (
        "It differs only at exactly the tolerance."
    ),
}


@second_answer
def by_cross_products_and_a_linear_solve(p):
    size, n = p.shape
    offered = np.array([[menu >> j & 1 for j in range(n)] for menu in range(size)], dtype=bool)
    inside = np.array([[s & t == s for t in range(size)] for s in range(size)])
    if any((p[t] - p[s])[offered[s]].max(initial=0) > 1e-9 for s, t in np.argwhere(inside)):
        return "irregular"
    if np.linalg.solve(inside.astype(float), p)[offered].min() < -1e-9:
        return "regular"
    for i, j in itertools.combinations(range(n), 2):
        both, pair = offered[:, i] & offered[:, j], p[2**i + 2**j]
        if abs(p[both, i] * pair[j] - p[both, j] * pair[i]).max() > 1e-9:
            return "random utility"
    return "logit" if p[offered].min() > 0 else "random utility"
