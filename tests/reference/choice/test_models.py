from itertools import product

import numpy as np
import pytest
from pytest import approx

import choicegames as cg


def test_pairs_predict_every_menu_under_iia():
    table = cg.logit_table([1, 0.5, 0, -1])
    worths = cg.worths_from_pairs(cg.pair_probs(table))
    assert cg.luce_probs(worths, {0, 2, 3}) == approx(table[0b1101])
    assert cg.log_odds_gap(cg.pair_probs(table)) == approx(0, abs=1e-12)


def test_pairs_refute_iia_for_probit():
    v = np.array([2, 1, 0])
    assert cg.log_odds_gap(cg.probit_pair_prob(v[:, None] - v)) == approx(0.073, abs=5e-4)


def test_the_bootstrap_detects_a_mixture_of_logits():
    types = np.array([[2, 0, 0], [0, 2, 2]])
    pair, triple = 4000 * cg.mixed_logit_probs(types[:, :2]), 4000 * cg.mixed_logit_probs(types)
    assert cg.iia_statistic(pair, triple) == (approx(0.391613, abs=1e-6), approx(0.0496, abs=5e-5))
    test = cg.iia_bootstrap(pair.round(), triple.round(), 4000, rng=0)
    assert test.rejects
    assert test.high - test.low == approx(3.92 * test.standard_error, rel=0.06)
    assert not cg.iia_bootstrap([600, 400], [300, 200, 500], 1000, rng=0).rejects


def test_resamples_with_a_zero_count_widen_the_interval():
    test = cg.iia_bootstrap([1, 1], [1, 1, 8], 500, rng=0)
    assert (test.low, test.high) == (-np.inf, np.inf)
    assert test.undefined > 250


def test_taste_against_fluctuation():
    p = cg.sigmoid(0.6)
    assert cg.agreement_rates([p]) == approx((0.542432, 0.542432), abs=1e-6)
    assert cg.agreement_rates([1, 0], [p, 1 - p]) == approx((0.542432, 1), abs=1e-6)
    assert cg.agreement_rates([0.2, 0.9]).taste_variance == approx(np.var([0.2, 0.9]))
    answers = np.random.default_rng(0).integers(2, size=(5, 3))
    pairs = [
        (a[0] == b[0], answers[a] == answers[b]) for a, b in product(np.ndindex(5, 3), repeat=2) if a != b
    ]
    expected = [np.mean([agree for same, agree in pairs if same == within]) for within in (False, True)]
    assert cg.observed_agreement(answers) == approx(expected)


@pytest.mark.parametrize(
    ("lam", "car"), [(1, 1 / 3), (0.5, 0.414214), (0.2, 0.465398), (0.1, 0.482678), (0, 0.5)]
)
def test_red_bus_blue_bus(lam, car):
    assert cg.nested_logit_probs([1, 1, 1], [0, 1, 1], lam)[0] == approx(car, abs=1e-6)
    assert cg.nested_car_share(lam) == approx(car, abs=1e-6)


def test_inclusive_values_of_the_buses():
    values = cg.inclusive_values([1, 1, 1], [0, 1, 1], 0.5)
    assert values == approx([2, 2.693147], abs=1e-6)
    assert np.exp(0.5 * values) == approx([2.718282, 3.844231], abs=1e-6)


@pytest.mark.parametrize(
    ("lam", "ratios"), [(1, [0.461488, 0.309344, 0.229168]), (0.5, [0.270333, 0.595423, 0.134243])]
)
def test_where_the_red_bus_riders_go(lam, ratios):
    table = cg.nested_logit_table([1, 0.6, 0.6, 0.3], [0, 1, 1, 2], lam)
    assert cg.diversion_ratios(table[0b1111], table[0b1011, [0, 1, 3]], 2) == approx(ratios, abs=1e-6)


def test_nested_logit_follows_its_definition_with_a_lambda_for_each_nest():
    v, nest, lam = np.array([0.2, -1, 0.7, 1, 0]), np.array([7, -2, 7, 3, -2]), {7: 0.4, -2: 1.7, 3: 0.9}
    total = {m: np.exp(v[nest == m] / lam[m]).sum() for m in lam}
    weights = np.array([np.exp(u / lam[m]) * total[m] ** (lam[m] - 1) for u, m in zip(v, nest)])
    assert cg.nested_logit_probs(v, nest, lam) == approx(weights / weights.sum())
    assert cg.nested_logit_probs(v, [2, 0, 2, 1, 0], [1.7, 0.9, 0.4]) == approx(weights / weights.sum())
    by_menu = cg.choice_table(lambda menu: cg.nested_logit_probs(v[menu], nest[menu], lam), 5)
    assert cg.nested_logit_table(v, nest, lam) == approx(by_menu)


def test_nested_logit_at_the_edges():
    p = cg.nested_logit_probs([1e4, 1e4, 1e4, -1e4], [0, 1, 1, 2], 1e-3)
    assert p == approx(np.array([1, 2**-0.999, 2**-0.999, 0]) / (1 + 2**0.001), abs=1e-14)


@pytest.mark.parametrize(("tau", "car"), [(0, 0.333333), (2, 0.396286), (8, 0.466318)])
def test_a_random_taste_for_buses(tau, car):
    assert cg.random_taste_probs([0, 0, 0], [0, 1, 1], tau)[0] == approx(car, abs=1e-6)
    assert cg.random_taste_probs([0, 0, 0], [0, 1, 1], tau, nodes=20)[0] == approx(car, abs=2e-4)


def test_pairs_underrate_polarising_answers():
    v, detail = 6 * np.array([0.9, 0.85, 0.8, 0.5]), np.array([0.1, 0.9, 0.5, 0.5]) - 0.5
    table = cg.choice_table(lambda menu: cg.random_taste_probs(v[menu], detail[menu], 8), 4)
    assert table[-1] == approx([0.464, 0.430, 0.091, 0.015], abs=5e-4)
    predicted = cg.softmax(cg.fit_win_matrix(cg.pair_probs(table)).scores)
    assert predicted == approx([0.322, 0.290, 0.299, 0.089], abs=5e-4)


@pytest.mark.parametrize("delta", [0.5, -3, 4])
def test_a_clone_distorts_the_fitted_gap(delta):
    rankings, weights = cg.clone_item([[0, 1], [1, 0]], 1), np.repeat(cg.softmax([delta, 0]), 2) / 2
    assert cg.adjacency_rates(rankings, weights)[1, 2] == approx(1)
    assert cg.clone_score_gap(delta) == approx(
        cg.fit_plackett_luce(rankings, weights=weights).difference(0, 1)
    )


def test_near_duplicate_figures():
    assert cg.clone_score_gap(0.5) == approx(0.307880, abs=1e-6)
    assert cg.softmax([0.5, 0, 0])[0] == approx(0.451863, abs=1e-6)
    assert cg.nested_logit_probs([0.5, 0, 0], [0, 1, 1], 0)[0] == approx(0.622459, abs=1e-6)


def test_context_effects_break_regularity():
    goods, line = np.array([[0.8, 0.3], [0.3, 0.8], [0.7, 0.2]]), np.arange(3)
    decoy = cg.choice_table(lambda menu: cg.decoy_probs(goods[menu]), 3)
    compromise = cg.choice_table(lambda menu: cg.compromise_probs(line[menu], 1.2), 3)
    assert decoy[-1] == approx([0.743170, 0.165824, 0.091006], abs=1e-6)
    assert compromise[-1, 1] == approx(0.624068, abs=1e-6)
    assert cg.regularity_violations(decoy) == [(0, 0b011, 2, approx(0.243170, abs=1e-6))]
    assert cg.classify_table(decoy) == cg.classify_table(compromise) == "irregular"
