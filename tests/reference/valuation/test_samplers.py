from functools import partial
from itertools import combinations, permutations, product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize

import choicegames as cg

ESTIMATORS = [
    cg.estimate_by_permutations,
    partial(cg.estimate_by_permutations, antithetic=True),
    cg.estimate_by_strata,
    cg.estimate_by_complements,
    cg.estimate_by_neyman,
    cg.estimate_banzhaf,
    cg.estimate_shapley,
]


def all_orders(n):
    return list(permutations(range(n)))


def subsets(n):
    return [cg.coalition_members(index) for index in range(2**n)]


@pytest.mark.parametrize("n", [1, 2, 4])
def test_one_order_is_unbiased_and_efficient(counted_game, n):
    game, weights = counted_game(n), cg.beta_weights(n, 4, 1)
    runs = np.array([cg.permutation_shapley(game, [order]) for order in all_orders(n)])
    assert_allclose(runs.mean(axis=0), game.shapley)
    assert_allclose(runs.sum(axis=1), game.v[-1] - game.v[0])
    assert_allclose(cg.permutation_semivalue(game, all_orders(n), weights), cg.semivalue(game.v, weights))


def test_costs_are_as_stated(counted_game):
    game, orders = counted_game(5), cg.sample_orders(5, 7, 0)
    for run, cost in [
        (lambda: cg.permutation_shapley(game, orders), 7 * 4 + 2),
        (lambda: cg.truncated_shapley(game, orders, 0), 7 * 4 + 2),
        (lambda: cg.truncated_shapley(game, orders, 100), 2),
        (lambda: cg.leave_one_out(game, 5), 6),
        (lambda: cg.msr_banzhaf(game, 5, subsets(5)), 32),
        (lambda: cg.complementary_shapley(game, 5, subsets(5)), 64),
    ]:
        game.calls.clear()
        run()
        assert len(game.calls) == cost


def test_one_antithetic_pair_solves_a_pairwise_game():
    v = cg.game_from_dividends(np.arange(32) * (cg.additive_game(np.ones(5)) <= 2))
    assert_allclose(cg.estimate_by_permutations(v, 5, 10, 0, antithetic=True), cg.shapley_value(v))


def test_truncation_is_biased_however_small_the_tolerance():
    v = cg.game_from_dict({(0,): 1, (0, 2): 1, (0, 1, 2): 1}, 3)
    assert_allclose(cg.truncated_shapley(v, all_orders(3), 1e-12), [5 / 6, 0, 1 / 6])
    assert_allclose(cg.truncated_shapley(v, all_orders(3), 0), [5 / 6, -1 / 6, 1 / 3])


def test_strata_are_unbiased_with_unequal_counts(counted_game):
    game = counted_game(3)
    ends = [(i, S) for i in range(3) for S in (set(), {0, 1, 2} - {i})]
    runs = []
    for others in product([1, 2], [1, 2], [0, 2], [0, 1]):
        draws = ends + [(i, {j}) for i, j in zip([0, 0, 1, 2], others)]
        runs.append(cg.stratified_shapley(game, 3, *zip(*draws)))
    assert_allclose(np.mean(runs, axis=0), game.shapley)


class ScriptedShuffles(np.random.Generator):
    def __init__(self, shuffles):
        super().__init__(np.random.PCG64(0))
        self.shuffles = iter(shuffles)

    def permutation(self, n):
        return np.array(next(self.shuffles))


def test_the_covering_draws_are_unbiased(counted_game):
    # The estimate is a sum over sizes, so both sizes can share a shuffle without changing its mean.
    game = counted_game(5)
    runs = [cg.estimate_by_complements(game, 5, 18, ScriptedShuffles([order] * 2)) for order in all_orders(5)]
    assert np.std(runs, axis=0).min() > 0.01
    assert_allclose(np.mean(runs, axis=0), game.shapley)


def test_complementary_cells_follow_their_definition(counted_game):
    game, draws = counted_game(4), cg.sample_complementary(4, 60, 0)
    indices = draws @ [1, 2, 4, 8]
    cells = cg.complementary_cells(game, 4, draws)
    for i, s in product(range(4), range(1, 5)):
        gaps = [
            game.v[S] - game.v[15 - S]
            for S in [*indices, *(15 - indices)]
            if S >> i & 1 and S.bit_count() == s
        ]
        expected = [len(gaps), np.mean(gaps), np.var(gaps, ddof=1)]
        assert_allclose([part[i, s - 1] for part in cells], expected, atol=1e-12)
    assert_allclose(cg.complementary_shapley(game, 4, subsets(4)), game.shapley)


@pytest.mark.parametrize("n", [5, 6])
def test_neyman_shares_minimise_the_variance(n):
    variances, sizes = np.random.default_rng(n).random((n, n)), range((n + 1) // 2, n)

    def total_variance(logits):
        reach = np.zeros(n + 1)
        for s, share in zip(sizes, cg.softmax(logits)):
            reach[s] += share * s / n
            reach[n - s] += share * (n - s) / n
        return (variances[:, :-1] / reach[1:-1]).sum()

    best = cg.softmax(minimize(total_variance, np.zeros(len(sizes))).x)
    assert_allclose(cg.neyman_shares(variances)[sizes], best, atol=1e-5)


def test_sample_reuse_is_unbiased_apart_from_empty_groups(counted_game):
    game = counted_game(3)
    runs = [cg.msr_banzhaf(game, 3, draws) for draws in product(subsets(3), repeat=3)]
    assert_allclose(np.mean(runs, axis=0), cg.banzhaf_value(game.v) * (1 - 2 ** (1 - 3)))


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_estimates_centre_on_the_value(counted_game, estimator):
    game = counted_game(8)
    exact = cg.banzhaf_value(game.v) if estimator is cg.estimate_banzhaf else game.shapley
    runs = np.array([estimator(game.v, 8, 130, seed) for seed in range(100)])
    assert (np.abs(runs.mean(axis=0) - exact) < 4 * runs.std(axis=0) / 10).all()


@pytest.mark.parametrize("estimator", ESTIMATORS)
@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 8])
def test_a_budget_is_kept_or_refused_before_any_evaluation(counted_game, estimator, n):
    game, accepted = counted_game(n), []
    for budget in [*range(36), 67, 68, 128, 255, 256]:
        game.calls.clear()
        try:
            values = estimator(game, n, budget, budget)
        except ValueError as error:
            assert "too small" in str(error)
            assert not game.calls
            assert not accepted
        else:
            assert len(game.calls) <= budget
            assert values.shape == (n,)
            assert np.isfinite(values).all()
            accepted.append(budget)
    assert accepted


@pytest.mark.parametrize("estimator", ESTIMATORS)
def test_a_seed_fixes_the_estimate_in_any_units(counted_game, estimator):
    v = counted_game(9).v
    plain = estimator(v, 9, 200, np.random.default_rng(3))
    assert_allclose(estimator(v * 1e-5, 9, 200, 3) * 1e5, plain, atol=1e-8)
    assert_allclose(estimator(v + 1e5, 9, 200, 3), plain, atol=1e-8)


def test_estimate_shapley_is_efficient_repeats_nothing_and_ends_exact(counted_game):
    game = counted_game(8)
    for budget in (28, 100, 255, 256):
        game.calls.clear()
        values = cg.estimate_shapley(game, 8, budget, 0)
        assert len(set(game.calls)) == len(game.calls) >= budget - 8
        assert_allclose(values.sum(), game.v[-1] - game.v[0])
    assert_allclose(values, game.shapley)


def test_estimate_shapley_on_constant_and_large_games():
    assert not cg.estimate_shapley(lambda S: 7, 10, 100, 0).any()
    values = cg.estimate_shapley(lambda S: len(S) + 10 * (0 in S), 200, 2000, 0)
    assert_allclose(values, [11] + [1] * 199, atol=0.01)


def test_estimate_shapley_halves_the_error_of_complementary_contributions():
    rng, n = np.random.default_rng(11), 12
    weights = rng.integers(1, 30, n)
    teams = {team: rng.normal() for team in combinations(range(n), 4) if rng.random() < 0.05}
    x = rng.normal(size=(n + 5, 2))
    games = [
        cg.voting_game(weights, 0.6 * weights.sum()),
        cg.airport_game(weights),
        cg.bankruptcy_game(weights.sum() / 3, weights),
        cg.game_from_dividends(cg.game_from_dict(teams, n)),
        cg.game_from_utility(cg.knn_utility(x[:n], weights % 2, x[n:], [0, 1, 0, 1, 1], 3), n),
        rng.normal(size=2**n),
    ]

    def error(estimator, v):
        return np.mean([(estimator(v, n, 400, seed) - cg.shapley_value(v)) ** 2 for seed in range(15)])

    ratios = [error(cg.estimate_shapley, v) / error(cg.estimate_by_complements, v) for v in games]
    assert max(ratios) < 1
    assert np.exp(np.log(ratios).mean()) < 0.5


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cg.permutation_shapley(len, [[0, 0]]), "must arrange"),
        (lambda: cg.permutation_shapley(len, [0, 1]), "2-dimensional"),
        (lambda: cg.permutation_shapley([0, 1], [[0, 1]]), "has 1 players"),
        (lambda: cg.estimate_shapley([0, 1, 1, 3], 1, 10, 0), "has 2 players"),
        (lambda: cg.truncated_shapley(len, [[0, 1]], -1), "tol must be non-negative"),
        (lambda: cg.estimate_shapley(lambda S: np.nan, 9, 99, 0), "finite number"),
        (lambda: cg.estimate_shapley(len, 9, 99.5, 0), "whole number"),
        (lambda: cg.estimate_shapley(len, 9, 99, "seed"), "rng must be"),
        (lambda: cg.estimate_shapley(len, 100, 10**12, 0), "memory"),
        (lambda: cg.estimate_by_strata(len, 100, 10**12, 0), "memory"),
        (lambda: cg.estimate_by_neyman(len, 10**6, 10**9, 0), "memory"),
        (lambda: cg.sample_orders(10**6, 10**6, 0), "memory"),
        (lambda: cg.sample_complementary(10, 5, 0), "every cell"),
        (lambda: cg.stratified_shapley(len, 2, [0], [set()]), "player 0 has none of size 1"),
        (lambda: cg.stratified_shapley(len, 2, [0], [{0}]), "already holds"),
        (lambda: cg.complementary_shapley(len, 2, [{0}]), "player 0 has none of size 2"),
        (lambda: cg.msr_banzhaf(len, 3, [[1, 0, 1]]), "twice"),
        (lambda: cg.msr_banzhaf(len, 3, np.ones((2, 4), bool)), r"shape \(m, 3\)"),
        (lambda: cg.neyman_shares(-np.ones((3, 3))), "non-negative"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
