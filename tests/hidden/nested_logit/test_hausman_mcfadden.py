from pathlib import Path

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_tuple, assert_close, weight
from support.choosers import observed_choices, travel_choices

TRAVEL = travel_choices(Path(__file__).parents[3] / "solutions/nested_logit/data/travel.csv")


def both_fits(x, chosen, drop):
    """The full and restricted fits, for data in which every feature stays."""
    kept = np.flatnonzero(np.arange(x.shape[1]) != drop)
    rest = x[chosen != drop][:, kept], kept.searchsorted(chosen[chosen != drop])
    return choicegames.fit_conditional_logit(x, chosen), choicegames.fit_conditional_logit(*rest)


@once
def hausman(x, chosen, drop):
    test = choicegames.hausman_mcfadden(x, chosen, drop)
    return test.statistic, test.df


def well_posed(case):
    """Whether C_r - C_f is so far from singular that rough fits still give H to the stated tolerance."""
    full_cov, rest_cov = (fit.covariance for fit in both_fits(*case))
    return np.abs(np.linalg.eigvals(np.linalg.solve(rest_cov, full_cov)) - 1).min() > 0.2


CASES = st.tuples(observed_choices(min_items=3, max_features=2), st.integers(0, 2))
CASES = CASES.map(lambda case: (*case[0], case[1])).filter(well_posed)


def check(got, expected):
    statistic, df = as_tuple(got, 2)
    assert_close(statistic, expected[0], rtol=0.01, atol=0.01, what="your statistic")
    assert_close(df, expected[1], what="your number of degrees of freedom")


@weight(3)
@settings(max_examples=6)
@given(case=CASES)
def test_definition(student, case):
    """H weighs the change in the estimates by the difference of their covariances."""
    check(student.hausman_mcfadden(*case), hausman(*case))


@weight(2)
def test_real_trips(student):
    """Leaving air travel out of 210 real trips rejects IIA: H is 33.337, on 4 degrees of freedom."""
    # The figure is that of the `hmftest` example in the R package mlogit.
    check(student.hausman_mcfadden(*TRAVEL, 0), (33.337, 4))


def test_feature_the_same_for_all_items(student):
    """A feature that differs between choosers, but not between the remaining items, is left out."""
    x, chosen = TRAVEL
    # Adding income to every item's entry changes no probability.
    shifted = x + x[:, :1, 5:] * (np.arange(6) == 5)
    check(student.hausman_mcfadden(shifted[:, ::-1], 3 - chosen, 3), (33.337, 4))


def test_negative_statistic(student):
    """H is returned as it is when it comes out negative."""
    x, chosen = np.array([[[0.0], [2], [1]]] * 36), np.repeat([0, 1, 2], [1, 1, 34])
    check(student.hausman_mcfadden(x, chosen, 2), hausman(x, chosen, 2))


MISTAKES = [
    Edit(
        "adds_covariances",
        "rest_cov - full_cov",
        "rest_cov + full_cov",
        "You add the covariances, as for independent samples. The two fits share their data.",
    ),
    Edit(
        "subtracts_backwards",
        "rest_cov - full_cov[np.ix_(shared, shared)]",
        "full_cov[np.ix_(shared, shared)] - rest_cov",
        "Your statistic has the wrong sign. Which fit has less data, and so the larger covariance?",
    ),
    Edit(
        "keeps_item_numbers",
        "rest_chosen - (rest_chosen > drop)",
        "rest_chosen",
        "You remove an item from `x` but keep the old numbers in `chosen`. Later items move down by one.",
    ),
    Edit(
        "counts_all_features",
        "len(change)",
        "len(full)",
        "You give a degree of freedom to every feature. Only the coefficients in both fits are compared.",
    ),
]


EQUIVALENT = {
    "rest, rest_cov = fit_conditional_logit(rest_x[:, :, shared], rest_chosen - (rest_chosen >= drop))": (
        "Nobody who remains chose `drop`."
    ),
}


@second_answer
def by_masking_the_item(x, chosen, drop):
    def fit(people, items, features):
        gaps = np.array([(x[t] - x[t, chosen[t]])[np.ix_(items, features)] for t in people])
        beta = np.zeros(len(features))
        for _ in range(30):
            shares = np.exp(gaps @ beta)
            shares /= shares.sum(axis=1, keepdims=True)
            means = np.einsum("tj,tjd->td", shares, gaps)
            cov = np.linalg.inv(np.einsum("tj,tjd,tje->de", shares, gaps, gaps) - means.T @ means)
            beta = beta - cov @ means.sum(axis=0)
        return beta, cov

    m, n, d = x.shape
    people = [t for t in range(m) if chosen[t] != drop]
    items = [j for j in range(n) if j != drop]
    shared = [f for f in range(d) if any(len({x[t, j, f] for j in items}) > 1 for t in people)]
    full, full_cov = fit(range(m), range(n), range(d))
    part, part_cov = fit(people, items, shared)
    values, vectors = np.linalg.eigh(part_cov - full_cov[shared][:, shared])
    return float(sum(((part - full[shared]) @ vectors) ** 2 / values)), len(shared)
