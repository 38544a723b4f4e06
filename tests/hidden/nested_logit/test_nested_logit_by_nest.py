import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds
from support.choice_tables import ask_every_menu, assert_random_utility

shares = once(choicegames.nested_logit_probs)
regularity_violations = once(choicegames.regularity_violations)
block_marschak = once(choicegames.block_marschak)


@st.composite
def menus(draw, min_items=1, max_items=6):
    n, rng = draw(st.integers(min_items, max_items)), np.random.default_rng(draw(seeds))
    return rng.uniform(-2, 2, n).round(1), rng.integers(0, 3, n), rng.permutation([0.2, 0.5, 0.7, 1])[:3]


@weight(6)
@settings(max_examples=15)
@given(menu=menus())
@example(menu=(np.array([1, 0.6, 0.3, 0.2]), np.array([2, 0, 2, 0]), np.array([0.3, 1, 0.8])))
def test_definition(student, menu):
    """Each share is the chance of the item's nest times its chance within it, with that nest's own λ."""
    assert_close(student.nested_logit_by_nest(*menu), shares(*menu))


@settings(max_examples=3)
@given(menu=menus(4, 4))
def test_random_utility(student, menu):
    """The shares on all menus are regular, and no Block–Marschak polynomial is negative."""
    v, nest, lams = menu
    p = ask_every_menu(lambda items: student.nested_logit_by_nest(v[items], nest[items], lams), 4)
    assert_random_utility(regularity_violations(p), block_marschak(p))


@weight(2)
def test_extremes(student):
    """Nothing overflows or vanishes with λ = 0.001, or with utilities near ±10,000."""
    v, nest, lams = np.array([0.3, -0.7, 0.299, -1.2, -0.2]), np.array([1, 0, 1, 1, 0]), np.array([0.6, 1e-3])
    for shift in (0, 9990, -9990):
        assert_close(student.nested_logit_by_nest(v + shift, nest, lams), shares(v, nest, lams))


MISTAKES = [
    Edit(
        "no_outer_lambda",
        "softmax(lams[labels] * inclusive)",
        "softmax(inclusive)",
        "You choose a nest by its inclusive value alone. What multiplies the inclusive value?",
    ),
    Edit(
        "renumbers_nests",
        "lams[labels] * inclusive",
        "lams[: len(labels)] * inclusive",
        "When a nest is empty you give the later nests the wrong λ. Look λ up by the label, not by the "
        "position among the nests that occur.",
    ),
    Edit(
        "overflows",
        "logsumexp(scaled[nest == m])",
        "np.log(np.exp(scaled[nest == m]).sum())",
        "Your formula is right, but exp(V / λ) overflows or rounds to 0. Take each nest's best utility out "
        "before you exponentiate.",
    ),
]


@second_answer
def by_shifting_each_nest(v, nest, lams):
    tops = {m: max(u for u, other in zip(v, nest) if other == m) for m in nest}
    weights = [math.exp((u - tops[m]) / lams[m]) for u, m in zip(v, nest)]
    totals = {m: sum(w for w, other in zip(weights, nest) if other == m) for m in tops}
    pulls = {m: math.exp(tops[m] - max(v)) * totals[m] ** lams[m] for m in tops}
    return [w / totals[m] * pulls[m] / sum(pulls.values()) for w, m in zip(weights, nest)]
