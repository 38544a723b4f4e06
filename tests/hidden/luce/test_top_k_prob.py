from decimal import Decimal
from itertools import permutations

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.luce import scores_and_rankings

cases = scores_and_rankings(full=False)


@once
def sum_over_endings(s, top):
    rest = [j for j in range(len(s)) if j not in top]
    return choicegames.plackett_luce_prob(s, [[*top, *ending] for ending in permutations(rest)]).sum()


@settings(max_examples=12)
@given(case=cases)
def test_first_place(student, case):
    """A list of one item has that item's softmax probability."""
    s, top = case
    assert_close(student.top_k_prob(s, top[:1]), sum_over_endings(s, top[:1]))


@weight(4)
@given(case=cases)
@example(case=(np.array([1.0, 2.0]), []))
@example(case=(np.array([1.0, 2.0, 0.0]), [2, 0, 1]))
def test_definition(student, case):
    """The result is the total probability of the full rankings that begin with the list."""
    assert_close(student.top_k_prob(*case), sum_over_endings(*case))


@settings(max_examples=12)
@given(case=cases)
def test_far_apart(student, case):
    """An item that is far above the rest comes first, and leaves the chances below it as they were."""
    s, top = case
    assert_close(student.top_k_prob(np.append(s - 900, 900), [len(s), *top]), sum_over_endings(s, top))


MISTAKES = [
    Edit(
        "ignores_unnamed_items",
        "np.delete(s, top[:place])",
        "s[top[place:]]",
        "You rank the named items only among themselves. The others were on offer too, and compete for "
        "every place.",
    ),
    Edit(
        "denominator_never_shrinks",
        "np.delete(s, top[:place])",
        "s",
        "You draw every place from all the items, with replacement. An item that has been placed no longer "
        "competes.",
    ),
    Edit(
        "removes_winner_early",
        "top[:place]",
        "top[: place + 1]",
        "You remove an item before its own place is drawn. It belongs in the denominator of the choice that "
        "it wins.",
    ),
    Edit(
        "overflows",
        "np.logaddexp.reduce(np.delete(s, top[:place]))",
        "np.log(np.exp(np.delete(s, top[:place])).sum())",
        "Your worths overflow or vanish for extreme scores. Each place depends only on differences among "
        "the items that are left, so shift afresh for each place.",
    ),
]


@second_answer
def from_the_bottom_in_decimals(s, top):
    worths = [Decimal(float(x)).exp() for x in s]
    chance, below = Decimal(1), sum(w for j, w in enumerate(worths) if j not in top)
    for item in reversed(top):
        below += worths[item]
        chance *= worths[item] / below
    return float(chance)
