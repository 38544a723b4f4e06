import numpy as np
import pytest
from pytest import approx

import choicegames as cg


def random_rankings(n, seed, rows=6):
    rng = np.random.default_rng(seed)
    return np.argsort(rng.random((rows, n)), axis=1), rng.dirichlet(np.ones(rows))


def random_table(n, rng, evenness):
    return cg.choice_table(lambda menu: rng.dirichlet(np.full(len(menu), evenness)), n)


@pytest.mark.parametrize("n", range(1, 6))
def test_polynomials_follow_the_defining_sum(n):
    p = random_table(n, np.random.default_rng(n), 1.0)
    expected = np.zeros_like(p)
    for menu, item in np.argwhere(cg.menu_membership(n)):
        for larger in range(2**n):
            if larger & menu == menu:
                expected[menu, item] += (-1) ** int(larger ^ menu).bit_count() * p[larger, item]
    k = cg.block_marschak(np.asfortranarray(p))
    assert k == approx(expected)
    assert cg.inverse_block_marschak(k) == approx(p)


@pytest.mark.parametrize("n", range(1, 6))
def test_a_ranking_distribution_gives_a_regular_table_with_known_places(n):
    rankings, weights = random_rankings(n, n)
    p, expected, places = cg.table_from_rankings(rankings, weights), np.zeros((2**n, n)), np.zeros((n, n))
    for ranking, weight in zip(rankings, weights):
        places[ranking, np.arange(n)] += weight
        for menu in range(1, 2**n):
            expected[menu, next(j for j in ranking if menu >> j & 1)] += weight
    assert p == approx(expected)
    assert cg.rank_probs(p) == approx(places)
    assert cg.is_regular(p) and cg.is_random_utility(p)


@pytest.mark.parametrize("method", ["peel", "walk"])
@pytest.mark.parametrize("n", range(1, 8))
def test_a_certificate_reproduces_its_table(n, method):
    for p in cg.table_from_rankings(*random_rankings(n, n)), cg.logit_table(np.linspace(-9, 9, n)):
        certificate = cg.ranking_distribution(p, method)
        assert cg.table_from_rankings(*certificate) == approx(p, abs=1e-11)
        assert method == "walk" or len(certificate.weights) <= (n - 2) * 2 ** (n - 1) + 2


def test_walking_a_logit_table_gives_plackett_luce():
    s = [1, 0.5, 0, -1]
    rankings, weights = cg.ranking_distribution(cg.logit_table(s), "walk")
    assert len(rankings) == 24
    assert weights == approx(cg.plackett_luce_prob(s, rankings))


def test_different_ranking_distributions_can_give_one_table():
    one, other = [[0, 1, 2, 3], [1, 0, 3, 2]], [[0, 1, 3, 2], [1, 0, 2, 3]]
    assert cg.table_from_rankings(one) == approx(cg.table_from_rankings(other))
    assert np.linalg.matrix_rank([cg.table_from_rankings([r]).ravel() for r in cg.all_rankings(4)]) == 17 + 1


def test_falmagne_agrees_with_the_linear_programme():
    rng = np.random.default_rng(0)
    tables = [random_table(4, rng, 400.0) for _ in range(30)]
    verdicts = [cg.is_random_utility(p) for p in tables]
    assert verdicts == [cg.ranking_distribution_lp(p) is not None for p in tables]
    assert set(verdicts) == {True, False}


def test_the_linear_programme_matches_the_observed_menus():
    p = cg.table_from_rankings(*random_rankings(5, 0))
    p[::3] = 0
    seen = p.any(axis=1)
    assert cg.table_from_rankings(*cg.ranking_distribution_lp(p))[seen] == approx(p[seen], abs=1e-7)


def test_regularity_suffices_for_three_items():
    rng = np.random.default_rng(0)
    verdicts = {
        (cg.is_regular(p), cg.is_random_utility(p)) for p in (random_table(3, rng, 9.0) for _ in range(60))
    }
    assert verdicts == {(True, True), (False, False)}


def test_regularity_does_not_suffice_for_four():
    p = cg.logit_table(np.zeros(4))
    p[0b0011, :2] = 3 / 5, 2 / 5
    margins = cg.regularity_margins(p)
    assert (len(margins), margins.min(), cg.menu_membership(4).sum()) == (48, approx(1 / 15), 32)
    assert cg.negative_polynomials(p) == [(1, 0b0011, approx(-1 / 60))]
    assert cg.classify_table(p) == "regular"
    assert cg.ranking_distribution(p) is None and cg.ranking_distribution_lp(p) is None


def test_nested_logit_above_one_depends_on_the_utilities():
    tables = [cg.nested_logit_table([0, 0, 0, d], [0, 0, 0, 1], 3) for d in (0, 1, -2)]
    assert [cg.classify_table(p) for p in tables] == ["regular", "irregular", "random utility"]
    assert cg.block_marschak(tables[0])[0b1000, 3] == approx(-17 / 84)


@pytest.mark.parametrize(("lam", "share"), [(0.1, 0), (0.5, 0), (1, 0), (1.1, 0.276), (2, 0.611), (3, 0.704)])
def test_how_often_nested_logit_is_no_random_utility_model(lam, share):
    draws = np.random.default_rng(0).uniform(-3, 3, (300, 4))
    failures = [not cg.is_random_utility(cg.nested_logit_table(v, [0, 0, 0, 1], lam)) for v in draws]
    assert np.mean(failures) == approx(share, abs=0.1 if share else 0)


@pytest.mark.parametrize("v", [np.linspace(-3, 3, 16), [1e4, 0, 1, -1e4]])
def test_rounding_does_not_disqualify_logit(v):
    p = cg.logit_table(v)
    assert cg.is_random_utility(p) and cg.satisfies_iia(p)
