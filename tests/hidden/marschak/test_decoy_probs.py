import itertools
import math

import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.choice_tables import attribute_menus

shares = once(choicegames.decoy_probs)


@weight(4)
@given(menu=attribute_menus())
@example(menu=(np.array([[0.9, 0.8], [0.5, 0.6], [0.1, 0.2], [1, 0]]), 2.0, 0.5))
def test_definition(student, menu):
    """The shares are the softmax of each item's total, plus a bonus for every item that it dominates."""
    assert_close(student.decoy_probs(*menu), shares(*menu))


def test_breaks_regularity(student):
    """A decoy near the second of two tied items raises that item's share from 0.5 to 0.743."""
    x = np.array([[0.8, 0.3], [0.3, 0.8], [0.2, 0.7]])
    pair, triple = (as_array(student.decoy_probs(x[:n], 3.0, 1.5), n) for n in (2, 3))
    assert_close([pair[1], triple[1]], [0.5, 0.743170], atol=1e-6, what="its shares before and after")


def test_ties(student):
    """A tie on one attribute does not prevent dominance, but a tie on all of them does."""
    x = np.array([[0.4, 0.1], [0.4, 0.6], [0.4, 0.6], [0.9, 0]])
    assert_close(student.decoy_probs(x, 0.0, np.log(3)), [1 / 8, 3 / 8, 3 / 8, 1 / 8])


MISTAKES = [
    Edit(
        "twins_dominate",
        " & (lead > 0).any(axis=2)",
        "",
        "You let identical items dominate each other. Dominance needs a strict lead on some attribute.",
    ),
    Edit(
        "strict_everywhere",
        "(lead >= 0).all",
        "(lead > 0).all",
        "You ask for a strict lead on every attribute. Ties are allowed, so long as there is one lead.",
    ),
    Edit(
        "bonus_once",
        "dominates.sum(axis=1)",
        "dominates.any(axis=1)",
        "You give the bonus at most once. An item earns it for each item that it dominates.",
    ),
    Edit(
        "rewards_the_decoy",
        "dominates.sum(axis=1)",
        "dominates.sum(axis=0)",
        "You give the bonus to the item that is dominated. It belongs to the one that dominates.",
    ),
]


EQUIVALENT = {
    "dominates = (lead >= 0).all(axis=2) * (lead > 0).any(axis=2)": "A product of booleans is their `and`.",
    "dominates = (lead >= 0).all(axis=2) // (lead > 0).any(axis=2)": (
        "NumPy's whole-number division by 0 gives 0."
    ),
    "dominates = (lead >= 0).all(axis=2) & (lead != 0).any(axis=2)": "No lead is negative where it matters.",
}


@second_answer
def by_multiplying_worths(x, weight, bonus):
    rows = x.tolist()
    worths = [math.exp(weight * sum(row)) for row in rows]
    for j, k in itertools.permutations(range(len(rows)), 2):
        if rows[j] != rows[k] and list(map(max, rows[j], rows[k])) == rows[j]:
            worths[j] *= math.exp(bonus)
    return [worth / sum(worths) for worth in worths]
