import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.gumbel import noisy_utilities

gumbel_softmax = once(choicegames.gumbel_softmax)

cases = noisy_utilities()


@settings(max_examples=15)
@given(draws=cases)
def test_unit_temperature(student, draws):
    """At temperature 1, each row is the softmax of the perceived utilities."""
    assert_close(student.gumbel_softmax(*draws, 1.0), gumbel_softmax(*draws, 1.0))


@weight(3)
@given(draws=cases, tau=st.sampled_from([0.5, 2.0, 0.2, 10.0]))
def test_temperature(student, draws, tau):
    """The temperature divides the utilities and the noise alike."""
    assert_close(student.gumbel_softmax(*draws, tau), gumbel_softmax(*draws, tau))


@settings(max_examples=15)
@given(draws=cases, tau=st.just(0.003))
@example(draws=(np.array([1.0, 0.0]), np.array([[0.0, 1.001], [5.0, 0.0], [-3.0, -1.0]])), tau=0.001)
def test_cold(student, draws, tau):
    """At a very low temperature, each row closes in on its winner and nothing overflows."""
    assert_close(student.gumbel_softmax(*draws, tau), gumbel_softmax(*draws, tau))


MISTAKES = [
    Edit(
        "noise_not_cooled",
        "(v + row) / tau",
        "v / tau + row",
        "You divide only the utilities by the temperature, so the winner changes as it falls. It should be "
        "the same winner at every temperature.",
    ),
    Edit(
        "multiplies_by_temperature",
        "(v + row) / tau",
        "(v + row) * tau",
        "Your rows grow flatter as the temperature falls. They should grow sharper.",
    ),
    Edit(
        "one_softmax_for_all_rows",
        "np.array([softmax((v + row) / tau) for row in noise])",
        "softmax(((v + noise) / tau).ravel()).reshape(noise.shape)",
        "Your whole array adds up to 1. Each row is a separate draw, and needs its own normalisation.",
    ),
    Edit(
        "overflows",
        "softmax((v + row) / tau)",
        "np.exp((v + row) / tau) / np.exp((v + row) / tau).sum()",
        "A low temperature makes your exponents huge, and they overflow. You have written a softmax that "
        "copes with that.",
    ),
]


@second_answer
def by_odds_against_each_item(v, noise, tau):
    def relax(keys):
        return [1 / sum(math.exp(min((b - a) / tau, 600)) for b in keys) for a in keys]

    return [relax(v + row) for row in noise]
