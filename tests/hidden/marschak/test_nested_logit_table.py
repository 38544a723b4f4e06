import math

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.choice_tables import ask_every_menu, assert_random_utility
from support.nests import nested_menus

regularity_violations = once(choicegames.regularity_violations)
block_marschak = once(choicegames.block_marschak)


nested_table = once(choicegames.nested_logit_table)


def table_of(student, v, nest, lam):
    p = as_array(student.nested_logit_table(v, nest, lam), (16, 4))
    return ask_every_menu(lambda items: p[sum(1 << j for j in items), items], 4)


@weight(5)
@settings(max_examples=12)
@given(menu=nested_menus(max_items=5, lams=(3.0, 0.5, 1.5, 1.0)))
@example(menu=(np.array([1, 0, -0.5]), np.array([9, 2, 9]), 2.0))
@example(menu=(np.array([3.0, -3, 1, 2.9, 0, -1]), np.array([0, 1, 2, 0, 2, 0]), 0.1))
def test_definition(student, menu):
    """Each row is the nested logit model of the items on that menu alone."""
    assert_close(student.nested_logit_table(*menu), nested_table(*menu))


@settings(max_examples=6)
@given(menu=nested_menus(min_items=4, max_items=4))
def test_random_utility(student, menu):
    """For λ <= 1 the table is regular, and no Block–Marschak polynomial is negative."""
    p = table_of(student, *menu)
    assert_random_utility(regularity_violations(p), block_marschak(p))


@weight(2)
def test_beyond_one(student):
    """With λ = 3, three equal items in a nest make the lone item's chance of being last -17/84."""
    k = block_marschak(table_of(student, np.zeros(4), np.array([0, 0, 0, 1]), 3.0))
    assert_close(k[8, 3], -17 / 84, atol=1e-5, what="K(3, {3}) in your table")


MISTAKES = [
    Edit(
        "whole_nest",
        "for k in menu if",
        "for k in range(n) if",
        "You sum over all of a nest's items, even those off the menu. Only the items in S count.",
    ),
    Edit(
        "no_inner_lambda",
        "np.exp(v / lam)",
        "np.exp(v)",
        "You do not divide the utilities by λ. A nest of one item should have the weight exp(V).",
    ),
    Edit(
        "no_outer_lambda",
        "total[nest[j]] ** lam / sum(w**lam for w in total.values())",
        "total[nest[j]] / sum(total.values())",
        "You choose a nest in proportion to W, so the nests cancel and you have a logit of V / λ. To what "
        "power is W raised?",
    ),
]


@second_answer
def by_one_weight_for_each_item(v, nest, lam):
    table = [[0.0] * len(v)]
    for menu in range(1, 2 ** len(v)):
        worths = [math.exp(u / lam) * (menu >> j & 1) for j, u in enumerate(v)]
        totals = [sum(w for w, other in zip(worths, nest) if other == label) for label in nest]
        pulls = [w * total ** (lam - 1) if w else 0.0 for w, total in zip(worths, totals)]
        table.append([pull / sum(pulls) for pull in pulls])
    return table
