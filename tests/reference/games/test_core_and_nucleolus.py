from itertools import combinations, permutations

import numpy as np
import pytest
from numpy.testing import assert_allclose

import choicegames as cg

KINDS = ["small integers", "reals", "voting", "convex", "flat core", "sparse"]


def make_game(kind, n, rng):
    """A game with an imputation. All kinds but the reals are full of ties."""
    sizes = cg.additive_game(np.ones(n))
    if kind == "voting":
        weights = rng.integers(1, 6, n)
        return cg.voting_game(weights, rng.integers(weights.sum() // 2, weights.sum()) + 1)
    if kind == "convex":
        return cg.game_from_dividends(rng.integers(0, 3, 2**n) * (sizes > 0))
    if kind == "flat core":
        return cg.additive_game(rng.integers(-2, 4, n)) - rng.integers(0, 3, 2**n) * (sizes % n > 0)
    v = {
        "small integers": rng.integers(-1, 4, 2**n) * sizes,
        "reals": rng.random(2**n) * sizes,
        "sparse": (rng.random(2**n) < 0.2) * 5.0 * (sizes > 1),
    }[kind]
    v[-1] = v[sizes == 1].sum() + rng.integers(0, 2 * n)
    return v


def games(kind, count, largest=6):
    rng = np.random.default_rng(KINDS.index(kind))
    return [make_game(kind, 2 + k % (largest - 1), rng) for k in range(count)]


def complaints(v, x):
    return sorted(cg.excesses(v, x)[1:-1].round(7), reverse=True)


@pytest.mark.parametrize("kind", KINDS)
def test_nucleolus_and_nothing_near_it_passes_kohlberg(kind):
    rng = np.random.default_rng(1)
    for v in games(kind, 60):
        x = cg.nucleolus(v)
        assert cg.kohlberg_test(v, x), v
        moved = x + 0.01 * rng.permutation([1, -1] + [0] * (len(x) - 2))
        assert not cg.kohlberg_test(v, moved), v
        assert not cg.is_imputation(v, moved) or complaints(v, x) < complaints(v, moved)


@pytest.mark.parametrize("kind", KINDS)
def test_prenucleolus_passes_kohlberg_and_other_least_core_points_fail(kind):
    for v in games(kind, 20):
        v[-1] -= 1
        x, (epsilon, other) = cg.prenucleolus(v), cg.least_core(v)
        assert cg.kohlberg_test(v, x, pre=True), v
        assert cg.kohlberg_test(v, other, pre=True) == np.allclose(x, other)
        assert_allclose([complaints(v, x)[0], complaints(v, other)[0]], epsilon, atol=1e-7)


@pytest.mark.parametrize("kind", KINDS)
def test_twelve_players(kind):
    v = make_game(kind, 12, np.random.default_rng(2))
    assert cg.kohlberg_test(v, cg.nucleolus(v))


@pytest.mark.parametrize("scale", [1e-9, 1e-5, 1e5, 1e12])
def test_nucleolus_follows_a_change_of_units(scale):
    for v in games("small integers", 10):
        x = cg.nucleolus(v)
        shift = 1e3 * np.arange(len(x))
        assert_allclose(cg.nucleolus(scale * (v + cg.additive_game(shift))) / scale - shift, x, atol=1e-9)


def test_a_forbidden_coalition_does_not_blur_the_rest():
    assert_allclose(cg.nucleolus([0, 0, 0, 1, 0, 2, -1e15, 3]), cg.nucleolus([0, 0, 0, 1, 0, 2, -100, 3]))
    assert cg.core_point([0, 0, 0, 1, 0, 1.001, -1e15, 1]) is None


def test_talmud_rule_is_the_nucleolus():
    rng = np.random.default_rng(0)
    for n in [*range(1, 10)] * 4:
        claims = rng.integers(0, 9, n)
        estate = rng.integers(0, claims.sum() + 1)
        assert_allclose(
            cg.talmud_rule(estate, claims), cg.nucleolus(cg.bankruptcy_game(estate, claims)), atol=1e-9
        )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scale", [1e-5, 1e5 / 3])
def test_every_game_has_a_core_point_or_a_certificate(kind, scale):
    for game in games(kind, 20):
        v = scale * game
        x, weights = cg.core_point(v), cg.empty_core_certificate(v)
        assert (x is None) != (weights is None)
        assert (x is None) == (len(cg.core_vertices(game)) == 0)
        if x is None:
            assert cg.is_balanced(weights)
            assert weights @ v > v[-1] + 1e-9 * scale
        else:
            assert cg.in_core(v, x)


def test_additive_games_survive_rounding():
    rng = np.random.default_rng(0)
    for _ in range(20):
        x = rng.normal(size=5)
        v = cg.game_from_utility(lambda S, x=x: sum(x[i] for i in sorted(S, reverse=True)), 5)
        assert_allclose(
            [cg.core_point(v), cg.nucleolus(v), cg.prenucleolus(v), *cg.core_vertices(v)], [x] * 4
        )


def test_one_player():
    v = [0, -3]
    assert_allclose([cg.core_point(v), cg.nucleolus(v), cg.prenucleolus(v), *cg.core_vertices(v)], [[-3]] * 4)
    assert cg.kohlberg_test(v, [-3])
    assert cg.empty_core_certificate(v) is None


def rounded(points):
    return sorted(tuple(np.round(x, 7)) for x in points)


@pytest.mark.parametrize("kind", KINDS)
def test_vertices_are_the_basic_solutions_in_the_core(kind):
    for v in games(kind, 18, largest=4):
        n = len(v).bit_length() - 1
        bases = np.array([[*basis, 2**n - 1] for basis in combinations(range(1, 2**n - 1), n - 1)])
        rows = bases[..., None] >> np.arange(n) & 1
        regular = np.abs(np.linalg.det(rows)) > 0.5
        points = np.linalg.solve(rows[regular], v[bases[regular]][..., None])[..., 0]
        expected = sorted(set(rounded(x for x in points if cg.in_core(v, x))))
        assert rounded(cg.core_vertices(v)) == expected
        assert rounded(-cg.core_vertices(-v, cost=True)) == expected


def test_vertices_of_a_convex_game_are_its_marginal_vectors():
    for v in games("convex", 5):
        orders = permutations(range(len(v).bit_length() - 1))
        assert rounded(cg.core_vertices(v)) == sorted(set(rounded(cg.marginal_vector(v, o) for o in orders)))
