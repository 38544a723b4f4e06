import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import as_array, assert_close, weight

beta_weights = once(choicegames.beta_weights)

SHAPES = st.sampled_from([1.0, 2.0, 4.0, 16.0, 0.1, 0.5, 2.5, 50.0])
CASES = st.tuples(st.integers(1, 8), SHAPES, SHAPES)


@weight(4)
@given(case=CASES)
@example(case=(1, 2.0, 3.0))
@example(case=(4, 1.0, 1.0))
@example(case=(4, 0.5, 2.5))
def test_definition(student, case):
    """The weight of size s is C(n-1, s) B(s + beta, n-1-s + alpha) / B(alpha, beta)."""
    assert_close(student.beta_weights(*case), beta_weights(*case))


@given(case=CASES)
def test_distribution(student, case):
    """The weights add up to 1."""
    weights = as_array(student.beta_weights(*case), case[0])
    assert_close(weights.sum(), 1, what="the sum of your weights")


@weight(2)
def test_two_thousand_players(student):
    """The weights of 2000 players neither overflow nor vanish."""
    assert_close(student.beta_weights(2000, 16.0, 1.5), beta_weights(2000, 16.0, 1.5))


MISTAKES = [
    Edit(
        "swaps_alpha_and_beta",
        "s + beta, n - 1 - s + alpha",
        "s + alpha, n - 1 - s + beta",
        "Your weights are in reverse: you have swapped alpha and beta. A large alpha favours small "
        "coalitions.",
    ),
    Edit(
        "weight_of_one_coalition",
        "log_count + ",
        "",
        "You return the weight of a single coalition of each size. How many coalitions have that size?",
    ),
    Edit(
        "not_normalised",
        " - betaln(alpha, beta)",
        "",
        "Your weights have the right proportions but do not add up to 1. The formula has a denominator.",
    ),
]


@mistake(
    "Your formula is right, but its factors overflow and underflow when there are many players. Combine "
    "their logarithms."
)
def overflows(n, alpha, beta):
    from scipy import special

    s = np.arange(n)
    return special.comb(n - 1, s) * special.beta(s + beta, n - 1 - s + alpha) / special.beta(alpha, beta)


@second_answer
def by_a_polya_urn(n, alpha, beta):
    law = np.ones(1)
    for tossed in range(n - 1):
        joins = (beta + np.arange(tossed + 1)) / (alpha + beta + tossed)
        law = np.append(law * (1 - joins), 0) + np.append(0, law * joins)
    return law
