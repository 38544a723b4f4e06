from decimal import Decimal

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.luce import scores_and_rankings

plackett_luce_prob = once(choicegames.plackett_luce_prob)

full = scores_and_rankings()


@weight(3)
@given(case=full)
def test_full_rankings(student, case):
    """Each place is a choice by Luce's rule from the items that are left."""
    assert_close(student.plackett_luce_prob(*case), plackett_luce_prob(*case))


@weight(2)
@given(case=scores_and_rankings(full=False))
@example(case=(np.array([1.0, 2.0]), [0]))
@example(case=(np.array([1.0]), [0]))
def test_items_not_shown(student, case):
    """Items that the ranking omits play no part."""
    assert_close(student.plackett_luce_prob(*case), plackett_luce_prob(*case))


@settings(max_examples=12)
@given(case=full)
def test_far_apart(student, case):
    """An item that is far above the rest comes first, and leaves the chance of their order as it was."""
    s, ranking = case
    got = student.plackett_luce_prob(np.append(s - 900, 900), [len(s), *ranking])
    assert_close(got, plackett_luce_prob(s, ranking))


MISTAKES = [
    Edit(
        "denominator_never_shrinks",
        "s[ranking[place:]]",
        "s[ranking]",
        "You draw every place from the whole list, with replacement. An item that has been placed no longer "
        "competes.",
    ),
    Edit(
        "counts_items_not_shown",
        "s[ranking[place:]]",
        "np.delete(s, ranking[:place])",
        "You let the items that were not shown compete for every place. Only the listed items belong in a "
        "denominator.",
    ),
    Edit(
        "reads_ranks",
        "log_p = 0.0",
        "log_p, ranking = 0.0, np.sort(ranking)[np.argsort(ranking)]",
        "You read the list as each item's rank. It is the other way round: ranking[0] is the item in first "
        "place.",
    ),
    Edit(
        "overflows",
        "np.logaddexp.reduce(s[ranking[place:]])",
        "np.log(np.exp(s[ranking[place:]]).sum())",
        "Your worths overflow or vanish for extreme scores. Each place depends only on differences among "
        "the items that are left, so shift afresh for each place.",
    ),
]


@second_answer
def from_the_bottom_in_decimals(s, ranking):
    chance, below = Decimal(1), Decimal(0)
    for item in reversed(ranking):
        worth = Decimal(float(s[item])).exp()
        below += worth
        chance *= worth / below
    return float(chance)
