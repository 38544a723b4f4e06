from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.choice_tables import ask_every_menu, assert_random_utility
from support.nests import nested_menus

nested_logit_probs = once(choicegames.nested_logit_probs)


regularity_violations = once(choicegames.regularity_violations)
block_marschak = once(choicegames.block_marschak)


@weight(5)
@settings(max_examples=15)
@given(menu=nested_menus(lams=(0.5, 0.2, 0.8, 1.0, 3.0)))
@example(menu=(np.array([1, 0.6, 0.3, 0.6]), np.array([3, 40, 2, 40]), 0.5))
@example(menu=(np.array([0.5]), np.array([2]), 5.0))
def test_definition(student, menu):
    """Each share is the chance of the item's nest times its chance within the nest."""
    assert_close(student.nested_logit_probs(*menu), nested_logit_probs(*menu))


@weight(2)
def test_iia_and_its_failure(student):
    """A red bus leaves the ratio of two other buses alone, but takes more from them than from the car."""
    v, nest = np.array([1, 0.6, 0.2, 0.6]), np.array([0, 1, 1, 1])
    before = as_array(student.nested_logit_probs(v[:3], nest[:3], 0.5), 3)
    after = as_array(student.nested_logit_probs(v, nest, 0.5), 4)
    for p in (before, after):
        assert_close(p[1] / p[2], np.exp(0.8), rtol=1e-5, what="the ratio of items 1 and 2")
    rise = np.sqrt((2 + np.exp(-0.8)) / (1 + np.exp(-0.8)))
    change = after[0] / after[1] / (before[0] / before[1])
    assert_close(change, rise, rtol=1e-5, what="the factor by which the red bus raises P(0) / P(1)")


@settings(max_examples=3)
@given(menu=nested_menus(min_items=4, max_items=4, lams=(0.3, 0.7)))
def test_random_utility(student, menu):
    """For λ <= 1 the shares on all menus are regular, and no Block–Marschak polynomial is negative."""
    v, nest, lam = menu
    p = ask_every_menu(lambda items: student.nested_logit_probs(v[items], nest[items], lam), 4)
    assert_random_utility(regularity_violations(p), block_marschak(p))


@weight(2)
def test_extremes(student):
    """Nothing overflows or vanishes with λ = 0.001, or with utilities near ±10,000."""
    v, nest = np.array([0.3, -0.7, 0.299, -1.2, -0.7]), np.array([1, 0, 1, 1, 0])
    for shift, lam in [(0, 1e-3), (9990, 0.5), (-9990, 1e-3)]:
        assert_close(student.nested_logit_probs(v + shift, nest, lam), nested_logit_probs(v, nest, lam))
    assert_close(student.nested_logit_probs(np.array([-1e4, 1e4, -1e4]), nest[:3], 1e-3), [0, 1, 0])


MISTAKES = [
    Edit(
        "no_outer_lambda",
        "softmax(lam * inclusive)",
        "softmax(inclusive)",
        "You choose a nest by its inclusive value alone, so the nests cancel and you have a logit of V / λ. "
        "What multiplies the inclusive value?",
    ),
    Edit(
        "unscaled_inclusive_value",
        "logsumexp(v[nest == m] / lam)",
        "logsumexp(v[nest == m])",
        "You do not divide the utilities by λ in the inclusive value. A nest of one item should count for "
        "exactly that item's utility.",
    ),
    Edit(
        "unscaled_within_nest",
        "softmax(v[nest == m] / lam)",
        "softmax(v[nest == m])",
        "Your nests get the right totals, but you share each one out without dividing the utilities by λ.",
    ),
    Edit(
        "overflows",
        "logsumexp(v[nest == m] / lam)",
        "np.log(np.exp(v[nest == m] / lam).sum())",
        "Your formula is right, but exp(V / λ) overflows or rounds to 0. Take each nest's best utility out "
        "before you exponentiate.",
    ),
]


@second_answer
def by_decimal_weights(v, nest, lam):
    with localcontext(prec=40, Emax=MAX_EMAX, Emin=MIN_EMIN):
        lam = Decimal(float(lam))
        weights = [(Decimal(float(u)) / lam).exp() for u in v]
        totals = {}
        for label, w in zip(nest, weights):
            totals[label] = totals.get(label, 0) + w
        whole = sum(total**lam for total in totals.values())
        return [float(w * totals[label] ** (lam - 1) / whole) for label, w in zip(nest, weights)]
