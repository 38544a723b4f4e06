import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.nests import nested_menus


@once
def diversion(v, nest, lam, k):
    after = choicegames.nested_logit_probs(np.delete(v, k), np.delete(nest, k), lam)
    return np.insert(
        choicegames.diversion_ratios(choicegames.nested_logit_probs(v, nest, lam), after, k), k, 0
    )


@st.composite
def withdrawals(draw):
    menu = draw(nested_menus(min_items=2))
    return *menu, draw(st.integers(0, len(menu[0]) - 1))


@weight(3)
@settings(max_examples=12)
@given(case=withdrawals())
@example(case=(np.array([0.2, 1, -0.4, 0.5]), np.array([1, 0, 0, 1]), 0.4, 1))
def test_definition(student, case):
    """Each fraction is the item's gain in share, divided by the share that the withdrawn item had."""
    assert_close(student.nested_diversion(*case), diversion(*case))


def test_iia(student):
    """At λ = 1 the items gain in proportion to their shares, whatever the nests."""
    got = student.nested_diversion(np.log([1.0, 4, 2, 5]), np.array([0, 0, 1, 0]), 1.0, 1)
    assert_close(got, [1 / 8, 0, 2 / 8, 5 / 8])


def test_alone_in_its_nest(student):
    """An item with a nest to itself is replaced in proportion to the others' shares, for any λ."""
    got = student.nested_diversion(np.array([0.4, 0, 0, 0, 0, 0]), np.array([5, 1, 1, 2, 1, 1]), 0.5, 0)
    assert_close(got, [0, 1 / 6, 1 / 6, 1 / 3, 1 / 6, 1 / 6])


MISTAKES = [
    Edit(
        "not_a_fraction",
        "gain / before[k]",
        "gain",
        "These are gains in share of the whole market. You need fractions of those who chose item k.",
    ),
    Edit(
        "assumes_iia",
        "nested_logit_probs(v[stays], nest[stays], lam)",
        "before[stays] / before[stays].sum()",
        "You rescale the old shares, which assumes IIA. Work the model out afresh on the smaller menu.",
    ),
    Edit(
        "keeps_own_loss",
        "np.zeros(len(v))",
        "-before",
        "You report the withdrawn item's own loss as -1. Its entry should be 0.",
    ),
]


@second_answer
def by_zeroing_a_weight(v, nest, lam, k):
    def shares(weights):
        totals = {label: math.fsum(w for w, other in zip(weights, nest) if other == label) for label in nest}
        whole = math.fsum(total**lam for total in totals.values())
        return [w * totals[label] ** (lam - 1) / whole if w else 0.0 for w, label in zip(weights, nest)]

    weights = [math.exp(u / lam) for u in v]
    before = shares(weights)
    weights[k] = 0.0
    gains = [0.0 if j == k else new - old for j, (new, old) in enumerate(zip(shares(weights), before))]
    return [gain / sum(gains) for gain in gains]
