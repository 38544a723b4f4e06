import math
from itertools import permutations

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import beta
from scipy.stats import betabinom, binom

import choicegames as cg


def random_game(n):
    return np.random.default_rng(n).normal(size=2**n)


def by_definition(v, n, weight_of_size):
    weights = [weight_of_size(s) for s in range(n)]
    return [
        sum(weights[S.bit_count()] * (v[S | 1 << i] - v[S]) for S in range(2**n) if not S >> i & 1)
        for i in range(n)
    ]


@pytest.mark.parametrize("n", [1, 2, 3, 6, 10, 11, 12])
def test_semivalues_follow_their_definitions(n):
    v = random_game(n)
    assert_allclose(cg.shapley_value(v), by_definition(v, n, lambda s: 1 / n / math.comb(n - 1, s)))
    assert_allclose(cg.banzhaf_value(v), by_definition(v, n, lambda s: 2.0 ** (1 - n)))
    assert_allclose(cg.leave_one_out_value(v), by_definition(v, n, lambda s: s == n - 1))
    expected = by_definition(v, n, lambda s: beta(s + 0.5, n - 1 - s + 16) / beta(16, 0.5))
    assert_allclose(cg.beta_shapley(v, 16, 0.5), expected)


@pytest.mark.parametrize("n", [1, 2, 5])
def test_orders_and_dividends_give_the_shapley_value(n):
    v = random_game(n)
    value, d = cg.shapley_value(v), cg.harsanyi_dividends(v)
    assert_allclose(np.mean([cg.marginal_vector(v, order) for order in permutations(range(n))], 0), value)
    assert_allclose([sum(d[T] / T.bit_count() for T in range(2**n) if T >> i & 1) for i in range(n)], value)
    assert_allclose(cg.game_from_dividends(d), v)
    assert_allclose(cg.shapley_value(cg.dual_game(v)), value)


@pytest.mark.parametrize(("scale", "offset"), [(1e5, 0), (1e-5, 0), (1, 1e12)])
def test_twenty_players_at_any_scale(scale, offset):
    dividends = np.zeros(2**20)
    dividends[[0b1, 0b111 << 9, 2**19 - 1]] = 2, 3, 19
    expected = np.array([3] + [1] * 8 + [2] * 3 + [1] * 7 + [0])
    v = scale * cg.game_from_dividends(dividends) + offset
    assert_allclose(cg.shapley_value(v) / scale, expected, rtol=1e-12, atol=1e-13)


@pytest.mark.parametrize("n", [1, 2, 172, 1031, 5000])
def test_weights_survive_where_factorials_overflow(n):
    sizes = np.arange(n)
    assert_allclose(cg.banzhaf_weights(n), binom.pmf(sizes, n - 1, 0.5), rtol=1e-9, atol=1e-200)
    assert_allclose(cg.beta_weights(n, 16, 2), betabinom.pmf(sizes, n - 1, 2, 16), rtol=1e-8)
    assert_allclose(cg.beta_weights(n, 1, 1), cg.shapley_weights(n))


@pytest.mark.parametrize(
    ("rule", "broken"),
    [
        (cg.shapley_value, []),
        (cg.banzhaf_value, ["efficiency"]),
        (cg.leave_one_out_value, ["efficiency"]),
        (lambda v: cg.banzhaf_value(v, normalise=True), ["additivity"]),
        (lambda v: cg.marginal_vector(v, [0, 1, 2]), ["symmetry"]),
        (lambda v: np.full(3, v[-1] / 3), ["null_player"]),
        (cg.nucleolus, ["additivity"]),
    ],
)
@pytest.mark.parametrize("scale", [1e-12, 1e9])
def test_each_rule_breaks_its_own_axiom(rule, broken, scale):
    games = np.array([[0, 0, 0, 1, 0, 2, 1, 3], [0, 0, 0, 1, 0, 1, 1, 1], [0, 1, 0, 3, 0, 1, 0, 3]]) * scale
    assert [axiom for axiom, holds in cg.check_axioms(rule, games).items() if not holds] == broken


def test_airport_formula_matches_its_game():
    rng = np.random.default_rng(0)
    for n in range(1, 9):
        costs = rng.integers(0, 5, n)
        assert_allclose(cg.airport_shapley(costs), cg.shapley_value(cg.airport_game(costs)), atol=1e-12)
        assert cg.in_core(cg.airport_game(costs), cg.airport_shapley(costs), cost=True)


def test_voting_counts_match_their_game():
    rng = np.random.default_rng(0)
    for _ in range(200):
        n = rng.integers(1, 8)
        weights = rng.integers(0, 9, n) * rng.integers(1, 4)
        quota = rng.integers(1, 2 * weights.sum() + 5) / 2
        v, sizes = cg.voting_game(weights, quota), cg.beta_weights(n, 3, 1)
        assert_allclose(cg.voting_shapley(weights, quota), cg.shapley_value(v), atol=1e-12)
        assert_allclose(cg.voting_banzhaf(weights, quota), cg.banzhaf_value(v), atol=1e-12)
        assert_allclose(cg.voting_semivalue(weights, quota, sizes), cg.semivalue(v, sizes), atol=1e-12)


@pytest.mark.parametrize("n", [62, 63, 200])
def test_voting_counts_are_exact_for_large_assemblies(n):
    quota = n // 2 + 1
    assert set(cg.voting_swings([1] * n, quota).tolist()) == {math.comb(n - 1, quota - 1)}
    assert_allclose(cg.voting_shapley([10] + [1] * (n - 1), quota)[0], 10 / n)
    assert_allclose(cg.voting_banzhaf([1] * n, quota), math.comb(n - 1, quota - 1) / 2 ** (n - 1))


def test_voting_indices_survive_where_binomials_overflow():
    assert_allclose(cg.voting_shapley([2] + [1] * 1099, 3)[0], 2 / 1100)
    assert_allclose(cg.voting_banzhaf([1] * 1100, 3, normalise=True), 1 / 1100)


def test_fractional_weights_reach_their_quota():
    assert cg.voting_game([0.7, 0.1], 0.8).tolist() == [0, 0, 0, 1]
