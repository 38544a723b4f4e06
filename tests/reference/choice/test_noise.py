import numpy as np
import pytest
from pytest import approx
from scipy import stats
from scipy.integrate import quad, quad_vec
from scipy.optimize import brentq

import choicegames as cg

LAWS = ["gumbel", "normal", "uniform", "reversed_gumbel"]
V = np.array([1.0, 0, -1])


def test_logit_figures():
    assert cg.sigmoid([1, 0.6, 0.5]) == approx([0.731059, 0.645656, 0.622459], abs=1e-6)
    assert approx((0.577216, 1.644934), abs=1e-6) == (cg.GUMBEL_MEAN, cg.GUMBEL_VARIANCE)
    assert cg.log_sum_exp([1, 0.5, 0, -1]) == approx(1.746567, abs=1e-6)
    assert cg.expected_maximum([1, 0.5, 0, -1]) == approx(2.323783, abs=1e-6)
    assert cg.softmax(V) == approx([0.665241, 0.244728, 0.090031], abs=1e-6)
    assert cg.exponential_max_moments(200) == approx((0.579714, 1.639947), abs=1e-6)


def test_probit_is_close_to_logit():
    gaps = np.linspace(-8, 8, 3201)
    assert cg.probit_pair_prob(1) == approx(0.709296, abs=1e-6)
    assert np.abs(cg.probit_pair_prob(gaps) - cg.sigmoid(gaps)).max() == approx(0.0227, abs=5e-5)


def test_gumbel_law_matches_scipy():
    x = np.linspace(-4, 12, 33)
    assert cg.gumbel_cdf(x) == approx(stats.gumbel_r.cdf(x))
    assert cg.gumbel_pdf(x) == approx(stats.gumbel_r.pdf(x))
    assert cg.gumbel_quantile(cg.gumbel_cdf(x)) == approx(x, abs=1e-9)
    assert cg.exponential_max_cdf(x, 5) == approx(stats.expon.cdf(x + np.log(5)) ** 5)
    assert cg.exponential_max_cdf(x, 10**12) == approx(cg.gumbel_cdf(x))


def test_each_step_of_the_softmax_derivation():
    difference = quad(lambda t: cg.gumbel_pdf(t) * cg.gumbel_cdf(t + 0.7), -10, 40)[0]
    assert cg.gumbel_difference_cdf(0.7) == approx(difference)
    below = cg.gumbel_cdf(0.7 - V)
    assert cg.gumbel_max_cdf(V, 0.7) == approx(below.prod())
    assert cg.winner_level_pdf(V, 0.7) == approx(cg.gumbel_pdf(0.7 - V) * below.prod() / below)
    assert cg.winner_level_cdf(V, 0.7) == approx(cg.choice_integral(V, level=0.7))
    assert quad_vec(lambda u: cg.substituted_integrand(V, u), 0, 60)[0] == approx(cg.softmax(V))


def test_the_winner_depends_on_the_level_under_normal_noise():
    law = cg.noise_law("normal")
    low, high = (brentq(lambda x, q=q: law.cdf(x - V).prod() - q, -9, 9) for q in (1 / 3, 2 / 3))
    assert 3 * cg.choice_integral(V, law, level=low)[0] == approx(0.557071, abs=1e-6)
    assert 3 * (cg.probit_probs(V) - cg.choice_integral(V, law, level=high))[0] == approx(0.765706, abs=1e-6)


def test_gumbel_max_and_gumbel_softmax():
    p, noise = np.array([0.5, 0.3, 0.2]), cg.sample_gumbel((200_000, 3), 0)
    draws, relaxed = cg.gumbel_max(p, noise), cg.gumbel_softmax(np.log(p), noise, 0.5)
    assert np.bincount(draws) / len(draws) == approx(p, abs=0.005)
    assert (relaxed.argmax(axis=1) == draws).all()
    assert relaxed.mean(axis=0) == approx([0.479, 0.307, 0.214], abs=0.004)


@pytest.mark.parametrize("n", [1, 2, 5, 60])
def test_the_gumbel_integral_is_softmax(n):
    v = np.random.default_rng(n).normal(0, 3, n)
    assert cg.choice_integral(v) == approx(cg.softmax(v), abs=1e-12)


@pytest.mark.parametrize(
    "law", [stats.laplace(), stats.cauchy(), stats.expon(), stats.triang(0.2, scale=5), stats.norm(7, 0.3)]
)
def test_the_integral_takes_any_scipy_law(law):
    u = (np.arange(100_000) + 0.5) / 100_000
    expected = [law.cdf(law.ppf(u)[:, None] + V[j] - np.delete(V, j)).prod(axis=1).mean() for j in range(3)]
    assert cg.choice_integral(V, law) == approx(expected, abs=1e-6)


@pytest.mark.parametrize("name", LAWS)
def test_named_laws_give_random_utility_models(name):
    v = np.array([0.3, 2, -1.5, 0.3])
    table = cg.choice_table(lambda menu: cg.choice_integral(v[menu], name), 4)
    assert table[1:].sum(axis=1) == approx(1, abs=1e-12)
    assert cg.classify_table(table) == ("logit" if name == "gumbel" else "random utility")
    assert cg.choice_integral([1e4, -1e4, 1e4], name) == approx([0.5, 0, 0.5])


@pytest.mark.parametrize(
    ("name", "ratios"),
    [
        ("gumbel", [2.7183] * 5),
        ("normal", [2.4399, 2.5172, 2.6332, 2.8392, 3.1638]),
        ("uniform", [2.3305, 2.3410, 2.4905, 2.7234, 3.0474]),
        ("reversed_gumbel", [2.7183, 2.8680, 3.2285, 3.8860, 4.5842]),
    ],
)
def test_only_gumbel_noise_keeps_the_ratio(name, ratios):
    assert [cg.iia_ratio([1, 0, *c], name) for c in ([], [-1], [0], [1], [2])] == approx(ratios, abs=5e-5)


def test_a_fixed_grid_loses_mass_at_a_jump():
    grid, uniform = np.linspace(-10, 40, 2001), cg.noise_law("uniform")
    assert cg.choice_integral_on_grid(V, cg.gumbel_pdf, cg.gumbel_cdf, grid) == approx(
        cg.softmax(V), abs=1e-13
    )
    assert 1 - cg.choice_integral_on_grid(V, uniform.pdf, uniform.cdf, grid).sum() == approx(4.6e-3, abs=5e-5)


def test_huge_utilities():
    v = [1e4, -1e4]
    assert cg.softmax(v).tolist() == [1, 0]
    assert cg.expected_margin(v) == approx([2e4, 1])
    assert cg.substituted_integrand(v, [0, 1]) == approx(np.array([[1, 1], [np.exp(-1), 0]]))
    assert cg.gumbel_softmax(v, [0, 0], 1e-308).tolist() == [1, 0]


@pytest.mark.parametrize(("rho", "car"), [(0, 0.333333), (0.5, 0.384973), (0.9, 0.449459), (0.99, 0.484078)])
def test_correlated_buses(rho, car):
    assert cg.probit_car_share(rho) == approx(car, abs=1e-6)
    exact = cg.correlated_probit_probs([0, 0, 0], [[1, 0, 0], [0, 1, rho], [0, rho, 1]])
    assert exact[0] == approx(cg.probit_car_share(rho), abs=1e-10)


@pytest.mark.parametrize(("n", "rank"), [(2, 2), (3, 3), (3, 1), (4, 4), (4, 2)])
def test_correlated_probit_matches_simulation(n, rank):
    rng = np.random.default_rng(n + rank)
    v, loadings = rng.normal(0, 0.5, n), rng.normal(size=(n, rank))
    cov = loadings @ loadings.T
    factor = cg.correlated_noise(cov, np.eye(n)).T
    assert factor @ factor.T == approx(cov)
    simulated = cg.choice_shares(v + cg.correlated_noise(cov, rng.normal(size=(100_000, n))))
    assert cg.correlated_probit_probs(v, cov) == approx(simulated, abs=0.007)
