from fractions import Fraction

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.luce import worths_and_menus

shares = once(choicegames.luce_probs)

cases = worths_and_menus()


@settings(max_examples=15)
@given(case=cases)
def test_full_menu(student, case):
    """On the menu of all the items, the probabilities are proportional to the worths."""
    worths, everything = case[0], list(range(len(case[0])))
    assert_close(student.luce_probs(worths, everything), shares(worths, everything))


@weight(3)
@given(case=cases)
@example(case=(np.array([2.0]), [0]))
@example(case=(np.array([2.0, 1.0, 5.0]), [1]))
def test_any_menu(student, case):
    """The items on a menu share it in proportion to their worths, and the others get 0."""
    assert_close(student.luce_probs(*case), shares(*case))


@settings(max_examples=15)
@given(case=cases)
def test_scale(student, case):
    """Dividing every worth by a billion changes nothing."""
    worths, menu = case
    assert_close(student.luce_probs(worths / 1e9, menu), shares(worths, menu))


MISTAKES = [
    Edit(
        "total_of_all_items",
        "np.sum(worths[menu])",
        "np.sum(worths)",
        "You divide by the worth of all the items. Those that are not offered cannot take a share.",
    ),
    Edit(
        "worths_as_scores",
        "p = np.zeros(len(worths))",
        "p, worths = np.zeros(len(worths)), np.exp(worths)",
        "You exponentiate the worths, as if they were scores. They are already the weights.",
    ),
    Edit(
        "menu_entries_only",
        "return p",
        "return p[menu]",
        "You return an entry for each item on the menu, in its order. The result has an entry for each of "
        "the n items.",
    ),
    Edit(
        "others_keep_a_share",
        "p[menu] = worths[menu] /",
        "p = worths /",
        "Items that are not on the menu get a share from you. They should get 0.",
    ),
]


@second_answer
def in_exact_fractions(worths, menu):
    offered = [Fraction(float(w)) if j in menu else 0 for j, w in enumerate(worths)]
    return [float(w / sum(offered)) for w in offered]
