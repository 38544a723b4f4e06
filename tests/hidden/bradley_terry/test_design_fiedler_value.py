import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds


def ladder(seed, n):
    return np.sort(np.random.default_rng(seed).uniform(-2, 2, n).round(1))


ladders, reaches = st.builds(ladder, seeds, st.integers(3, 7)), st.integers(1, 4)
budgets = st.integers(1, 200)


@once
def fiedler_value(s, reach, budget):
    places = s.argsort().argsort()
    i, j = np.nonzero(np.triu(abs(places[:, None] - places) <= reach, 1))
    return choicegames.fiedler_value(-choicegames.bt_hessian(s, i, j, np.ones_like(i))) * budget / len(i)


@weight(3)
@settings(max_examples=15)
@given(s=ladders, reach=reaches, budget=budgets)
@example(s=np.array([0.0, 1]), reach=1, budget=1)
@example(s=np.array([0.0, 1, 3]), reach=5, budget=10)
def test_definition(student, s, reach, budget):
    """The result is the second-smallest eigenvalue of L, with the votes shared among the allowed pairs."""
    assert_close(student.design_fiedler_value(s, reach, budget), fiedler_value(s, reach, budget))


@settings(max_examples=8)
@given(n=st.integers(3, 12), budget=budgets)
def test_equal_scores(student, n, budget):
    """With equal scores, all pairs give budget / (2 (n - 1)), and a chain 1 - cos(pi / n) times that."""
    all_pairs = budget / (2 * (n - 1))
    assert_close(student.design_fiedler_value(np.ones(n), n - 1, budget), all_pairs)
    assert_close(student.design_fiedler_value(np.ones(n), 1, budget), (1 - np.cos(np.pi / n)) * all_pairs)


@weight(2)
@settings(max_examples=10)
@given(s=ladders, seed=seeds)
@example(s=np.array([-1.0, 0, 0, 2]), seed=0)
def test_any_numbering(student, s, seed):
    """Neighbours are neighbours in score, however the items are numbered."""
    shuffled = np.random.default_rng(seed).permutation(s)
    assert_close(student.design_fiedler_value(shuffled, 1, 100), fiedler_value(s, 1, 100))


def test_thirty_items(student):
    """The value is right for thirty items and a million votes, on a chain and on all pairs."""
    s = np.linspace(5, -5, 30)
    for reach in 1, 2, 29:
        assert_close(student.design_fiedler_value(s, reach, 10**6), fiedler_value(s, reach, 10**6))


MISTAKES = [
    Edit(
        "places_by_number",
        "np.sort(s)",
        "s",
        "You pair items whose numbers are close. Places go by score, and `s` may come in any order.",
    ),
    Edit(
        "budget_for_each_pair",
        "budget / len(i)",
        "budget",
        "You give every pair the whole budget, which favours the design with more pairs. They share it.",
    ),
    Edit(
        "whole_votes",
        "budget / len(i)",
        "budget // len(i)",
        "You round each pair's votes down, which wastes part of the budget. A share may be a fraction.",
    ),
    Edit(
        "eigenvalue_of_hessian",
        "-bt_hessian(",
        "bt_hessian(",
        "You take an eigenvalue of the Hessian, and none of those is positive. L is minus the Hessian.",
    ),
]


@second_answer
def by_singular_values_of_the_links(s, reach, budget):
    ranked = sorted(range(len(s)), key=lambda item: -s[item])
    links = []
    for place, a in enumerate(ranked):
        for b in ranked[place + 1 : place + 1 + reach]:
            root_weight = 0.5 / math.cosh((s[a] - s[b]) / 2)
            links.append([root_weight * ((k == a) - (k == b)) for k in range(len(s))])
    return np.linalg.svd(links, compute_uv=False)[len(s) - 2] ** 2 * budget / len(links)
