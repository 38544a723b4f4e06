import math
from itertools import permutations

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import vectors

last_place_probs = once(choicegames.last_place_probs)
softmax = once(choicegames.softmax)


@once
def sum_over_rankings(s):
    rankings = np.array(list(permutations(range(len(s)))))
    return np.bincount(rankings[:, -1], choicegames.plackett_luce_prob(s, rankings))


@settings(max_examples=10)
@given(s=vectors(min_size=2, max_size=2))
@example(s=np.array([1.0]))
def test_one_or_two_items(student, s):
    """A lone item is last, and one of a pair is last when the other is first."""
    assert_close(student.last_place_probs(s), softmax(-s))


@weight(4)
@given(s=vectors(min_size=3))
@example(s=np.array([1.0, 1.0, 0.0, 0.0]))
@example(s=np.array([5.0, -5.0, 0.0]))
def test_definition(student, s):
    """Each entry is the total probability of the rankings that end with that item."""
    assert_close(student.last_place_probs(s), sum_over_rankings(s))


@weight(2)
def test_eleven_items(student):
    """Eleven items are handled within the time limit."""
    s = np.random.default_rng(11).normal(size=11).round(1)
    assert_close(student.last_place_probs(s), last_place_probs(s))


MISTAKES = [
    Edit(
        "softmax_of_negatives",
        "return p",
        "return np.exp(-s) / np.exp(-s).sum()",
        "This is softmax(-s), the law of an annotator who picks the worst item first. Plackett–Luce fills "
        "the places from the top, and the two agree only on pairs.",
    ),
    Edit(
        "skips_empty_set",
        "range(len(s))",
        "range(1, len(s))",
        "Each of your chances is 1 too small. The empty set of rivals has a term too.",
    ),
    Edit(
        "skips_full_set",
        "range(len(s))",
        "range(len(s) - 1)",
        "You stop before the set of all the rivals. The sizes run from 0 to n - 1, both included.",
    ),
    Edit(
        "drops_equal_rivals",
        "worths[:j] + worths[j + 1 :]",
        "[other for other in worths if other != own]",
        "You go wrong when two items have the same score: you pick out the rivals by worth, so an item's "
        "equals are lost. Tell items apart by their index.",
    ),
]


@second_answer
def by_following_who_is_left(s):
    worths = [math.exp(x) for x in s]
    chances = {frozenset(range(len(s))): 1.0}
    for _ in range(len(s) - 1):
        after = {}
        for left, chance in chances.items():
            total = sum(worths[k] for k in left)
            for k in left:
                after[left - {k}] = after.get(left - {k}, 0) + chance * worths[k] / total
        chances = after
    return [chances[frozenset({j})] for j in range(len(s))]
