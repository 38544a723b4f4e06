import math
from itertools import permutations

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import vectors
from support.luce import scores

pair_probs = once(choicegames.plackett_luce_pair_probs)


@once
def sum_over_rankings(s):
    rankings = np.array(list(permutations(range(len(s)))))
    places = np.argsort(rankings)
    ahead = (1 + np.sign(places[:, None, :] - places[:, :, None])) / 2
    return np.tensordot(choicegames.plackett_luce_prob(s, rankings), ahead, 1)


@weight(2)
@given(s=scores)
@example(s=np.array([1.0]))
def test_definition(student, s):
    """Entry [a, b] is the total probability of the rankings with a ahead of b, and the diagonal is 0.5."""
    assert_close(student.plackett_luce_pair_probs(s), sum_over_rankings(s))


@settings(max_examples=12)
@given(s=vectors(min_size=2, max_size=3))
def test_bystanders(student, s):
    """Pairs follow the Bradley–Terry model, even beside a far better item and a far worse one."""
    s = np.append(s, [30, -30])
    assert_close(student.plackett_luce_pair_probs(s), pair_probs(s))


@weight(2)
def test_fifty_items(student):
    """The pairs of fifty items are found within the time limit."""
    s = np.random.default_rng(50).normal(size=50).round(1)
    assert_close(student.plackett_luce_pair_probs(s), pair_probs(s))


MISTAKES = [
    Edit(
        "transposed",
        "worths[:, None] / (",
        "worths / (",
        "Your entry [a, b] is the chance that b is ahead of a. The row is the item in front.",
    ),
    Edit(
        "scores_as_worths",
        "np.exp(s)",
        "s",
        "You put the scores into Luce's rule. They are the logarithms of the worths.",
    ),
    Edit(
        "empty_diagonal",
        "(worths[:, None] + worths)",
        "(worths[:, None] + worths) * (1 - np.eye(len(s)))",
        "Your pairs are right, but your diagonal is 0. By convention it holds 0.5.",
    ),
]


@second_answer
def by_hyperbolic_tangent(s):
    return [[(1 + math.tanh((a - b) / 2)) / 2 for b in s] for a in s]
