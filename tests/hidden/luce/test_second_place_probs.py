import math
from itertools import permutations

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import vectors

softmax = once(choicegames.softmax)


@once
def sum_over_rankings(s):
    rankings = np.array(list(permutations(range(len(s)))))
    return np.bincount(rankings[:, 1], choicegames.plackett_luce_prob(s, rankings))


@once
def gains_from_withdrawals(s):
    """Item j is second when it would win, but for one rival."""
    without = [np.insert(choicegames.softmax(np.delete(s, k)), k, 0) for k in range(len(s))]
    return sum(without) - (len(s) - 1) * choicegames.softmax(s)


@settings(max_examples=10)
@given(s=vectors(min_size=2, max_size=2))
def test_two_items(student, s):
    """One of a pair is second when the other is first."""
    assert_close(student.second_place_probs(s), softmax(-s))


@weight(4)
@given(s=vectors(min_size=3))
@example(s=np.array([1.0, 1.0, 0.0, 0.0]))
@example(s=np.array([5.0, -5.0, 0.0]))
def test_definition(student, s):
    """Each entry is the total probability of the rankings with that item in second place."""
    assert_close(student.second_place_probs(s), sum_over_rankings(s))


@weight(2)
def test_forty_items(student):
    """Forty items are handled within the time limit."""
    s = np.random.default_rng(40).normal(size=40).round(1)
    assert_close(student.second_place_probs(s), gains_from_withdrawals(s))


MISTAKES = [
    Edit(
        "denominator_never_shrinks",
        "rest / rest.sum()",
        "rest",
        "You draw second place with the same denominator as first place. The winner has left, so the "
        "others' chances grow.",
    ),
    Edit(
        "winner_also_second",
        "p += first[k] * rest",
        "p += first[k] * first",
        "You let an item come second after itself. Sum only over the other items as winners.",
    ),
    Edit(
        "winners_equally_likely",
        "p += first[k] * rest",
        "p += 1 / len(s) * rest",
        "You average over the possible winners as if they were equally likely. Weight each by its chance of "
        "first place.",
    ),
]


@second_answer
def by_withdrawing_each_rival(s):
    worths = [math.exp(x) for x in s]
    total = math.fsum(worths)
    without = [math.fsum(worths[:k] + worths[k + 1 :]) for k in range(len(s))]
    return [sum(w / without[k] - w / total for k in range(len(s)) if k != j) for j, w in enumerate(worths)]
