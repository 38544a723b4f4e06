from itertools import combinations, product

import numpy as np
import pytest
from pytest import approx

import choicegames as cg

S = np.linspace(-1, 1, 10)
DATA = cg.sample_comparisons(S, 600, 0)


def test_journal_citations():
    """Stigler (1994), as fitted by Turner and Firth (2012), Journal of Statistical Software 48(9)."""
    wins = [[714, 730, 498, 221], [33, 425, 68, 17], [320, 813, 1072, 142], [284, 276, 325, 188]]
    fit = cg.fit_win_matrix(wins, items=["Biometrika", "Comm Statist", "JASA", "JRSS-B"])
    assert fit.scores == approx([0.7899221, -2.1591504, 0.3103523, 1.0588761], abs=1e-6)
    assert fit.standard_errors == approx([0.04333047, 0.07257974, 0.04164102, 0.05304699], abs=1e-6)
    assert fit.relative_to("Biometrika") == (
        approx([0, -2.9490725, -0.4795698, 0.2689541], abs=1e-6),
        approx([0, 0.10254534, 0.06058873, 0.07082997], abs=1e-6),
    )
    assert fit.relative_to("JASA") == (
        approx([0.4795698, -2.4695027, 0, 0.7485238], abs=1e-6),
        approx([0.06058873, 0.09817049, 0, 0.07294356], abs=1e-6),
    )
    assert fit.log_likelihood == approx(-1622.889809, abs=1e-6)


def test_seventy_wins_in_a_hundred():
    data = [0] * 100, [1] * 100, [1] * 70 + [0] * 30
    fit = cg.fit_bradley_terry(*data)
    assert cg.bt_two_items(70, 30) == approx((0.847298, 0.218218), abs=1e-6)
    assert cg.bt_two_items(7000, 3000)[1] == approx(0.021822, abs=1e-6)
    assert (fit.difference(0, 1), fit.difference_se(0, 1)) == approx(cg.bt_two_items(70, 30))
    assert cg.bt_hessian(fit.scores, *data)[0, 0] == approx(-21)
    assert fit.interval(0, 1, level=0.9500042) == approx((0.419591, 1.275005), abs=1e-6)  # ± 1.96 errors
    curve = [cg.bt_log_likelihood([gap, 0], *data) for gap in (0, 0.25, 0.5, 0.75, 0.85, 1, 1.25, 1.5, 2)]
    expected = [-69.315, -65.094, -62.408, -61.187, -61.087, -61.326, -62.693, -65.141, -72.693]
    assert curve == approx(expected, abs=5e-4)


def test_derivatives_match_central_differences():
    slope = cg.central_differences(lambda s: cg.bt_log_likelihood(s, *DATA), S)
    assert cg.bt_gradient(S, *DATA) == approx(slope, abs=1e-6)
    assert cg.bt_hessian(S, *DATA) == approx(cg.central_differences(lambda s: cg.bt_gradient(s, *DATA), S))


def test_huge_scores_and_no_data():
    assert cg.bt_log_likelihood([1e4, -1e4], [0], [1], [0]) == -2e4
    assert cg.bt_gradient([1e4, -1e4], [0], [1], [0]).tolist() == [-1, 1]
    assert cg.bt_gradient([0, 1], [], [], []).tolist() == [0, 0]
    assert not cg.bt_hessian([0, 1], [], [], []).any()


def test_a_chain_carries_less_information_than_random_pairs():
    s, items = np.linspace(-1.5, 1.5, 30), np.arange(30).repeat(4)
    partners = np.clip(items + np.tile([-2, -1, 1, 2], 30), 0, 29)
    chain = items[items != partners], partners[items != partners]
    for (i, j), repeats, fiedler, error in [
        (np.triu_indices(30, 1), 1500 / 435, 12.3749, 0.3692),
        (chain, 1500 / 120, 0.3385, 0.9845),
    ]:
        cov = cg.bt_covariance(s, i, j) / repeats
        assert cg.fiedler_value(-repeats * cg.bt_hessian(s, i, j, 0 * i)) == approx(fiedler, abs=5e-5)
        assert np.sqrt(cov[0, 0] + cov[-1, -1] - 2 * cov[0, -1]) == approx(error, abs=5e-5)


def test_existence_follows_the_definition_on_every_tournament_of_four():
    i, j = np.triu_indices(4, 1)
    groups = [list(group) for size in (1, 2, 3) for group in combinations(range(4), size)]
    for y in product([0, 1], repeat=6):
        wins = cg.win_matrix(i, j, y, 4)
        unbeaten = [group for group in groups if not np.delete(wins, group, axis=0)[:, group].any()]
        assert cg.unbeaten_group(i, j, y) == (unbeaten[0] if unbeaten else [])


@pytest.mark.parametrize("n", [2, 3, 17, 33, 64, 65, 200])
def test_a_ring_of_wins_has_a_maximiser_until_it_is_cut(n):
    i, j = np.arange(n), np.roll(np.arange(n), -1)
    assert cg.bt_mle_exists(i, j, np.ones(n))
    assert cg.unbeaten_group(i[:-1], j[:-1], np.ones(n - 1)) == [0]


def test_a_win_and_a_loss_for_everyone_is_not_enough():
    with pytest.raises(cg.NoMaximumError, match=r"\{'c', 'd'\} never loses") as error:
        cg.fit_bradley_terry(list("abcdc"), list("badca"), [1] * 5)
    assert error.value.group == ("c", "d")


@pytest.mark.parametrize("penalty", [0, 1e-6, 3])
def test_the_fit_and_its_covariances(penalty):
    fit = cg.fit_bradley_terry(*DATA, penalty=penalty)
    laplacian, centre = -cg.bt_hessian(fit.scores, *DATA), np.eye(10) - 0.1
    cov = np.linalg.pinv(laplacian + penalty * centre, rcond=1e-10)
    assert cg.bt_gradient(fit.scores, *DATA) == approx(penalty * fit.scores, abs=1e-10)
    assert fit.scores.sum() == approx(0)
    assert fit.covariance == approx(cov)
    assert fit.sampling_covariance == approx(cov @ laplacian @ cov)


@pytest.mark.parametrize("penalty", [1e-12, 1e-6, 1])
def test_a_penalty_always_gives_a_solution(penalty):
    rng = np.random.default_rng(1)
    for size in rng.integers(0, 40, 25):
        data = cg.sample_comparisons(rng.normal(0, 3, 8), size, rng)
        scores = cg.fit_bradley_terry(*data, penalty=penalty, items=8).scores
        assert cg.bt_gradient(scores, *data) == approx(penalty * scores, abs=max(1e-9 * penalty, 1e-13))


def test_lopsided_counts():
    wins = np.diag([1e9] * 29, 1) + np.diag([1.0] * 29, -1)
    assert np.diff(cg.fit_win_matrix(wins).scores) == approx(-np.log(1e9))


@pytest.mark.parametrize("design", ["random", "chain"])
@pytest.mark.parametrize("penalty", [0, 0.1])
def test_many_items(design, penalty):
    rng = np.random.default_rng(0)
    i, j, y = cg.sample_comparisons(rng.normal(0, 0.5, 1500), 60_000, rng, design)
    shuffle = rng.permutation(1500)
    scores = cg.fit_bradley_terry(shuffle[i], shuffle[j], y, penalty=penalty).scores[shuffle]
    assert cg.bt_gradient(scores, i, j, y) == approx(penalty * scores, abs=1e-9)


@pytest.mark.parametrize("container", [list, tuple, np.array, lambda x: np.array(x, dtype=object), iter])
@pytest.mark.parametrize("names", [list("jihgfedcba"), list(range(9, -1, -1)), np.arange(9.0, -1, -1)])
def test_labels_give_the_same_fit_as_indices(container, names):
    i, j, y = DATA
    fit = cg.fit_bradley_terry(container([names[k] for k in i]), container([names[k] for k in j]), y == 1)
    assert list(fit.items) == sorted(names)
    assert fit.scores[::-1] == approx(cg.fit_bradley_terry(*DATA).scores)


def test_ties_weights_and_numeric_labels():
    fit = cg.fit_bradley_terry([905, 905], [17, 17], [1, 0.5], weights=[2, 2], items=[905, 17])
    assert fit.as_dict() == approx({905: np.log(3) / 2, 17: -np.log(3) / 2})


def test_intervals_cover_and_the_bootstrap_agrees():
    rng = np.random.default_rng(0)
    fits = [cg.fit_bradley_terry(*cg.sample_comparisons(S, 600, rng)) for _ in range(300)]
    assert np.mean([fit.difference_se(0, 9) for fit in fits]) == approx(0.300, abs=0.005)
    assert np.mean([low < -2 < high for low, high in (fit.interval(0, 9) for fit in fits)]) == approx(
        0.946, abs=0.04
    )
    boot, fit = cg.bootstrap_bradley_terry(*DATA, 200, rng), cg.fit_bradley_terry(*DATA)
    assert boot.standard_errors == approx(fit.standard_errors, rel=0.25)
    assert boot.interval(0, 9) == approx(fit.interval(0, 9), abs=0.25)


def test_the_bootstrap_counts_resamples_without_a_maximum():
    boot = cg.bootstrap_bradley_terry([0, 0], [1, 1], [1, 0], 100, 0)
    assert 30 < boot.failed < 70
    assert boot.failed + len(boot.scores) == 100


@pytest.mark.parametrize(
    ("i", "j", "y", "options", "cause"),
    [
        ([], [], [], {}, "no comparisons"),
        ([0, 1], [1], [1, 1], {}, "lengths"),
        ([0], [1], [-1], {}, r"y\[0\] is -1"),
        (["a"], ["a"], [1], {}, "'a' with itself"),
        (["a", None], ["b", "a"], [1, 1], {}, "missing"),
        (["a", np.nan], ["b", "a"], [1, 1], {}, "missing"),
        ("ab", "ba", [1, 1], {}, "sequence"),
        ([0, -1], [1, 0], [1, 1], {}, "whole numbers"),
        ([0], [10**12], [1], {}, "list them in `items`"),
        ([1, 2], [2, 1], [1, 1], {}, r"\{0\} never loses.*never compared.*indices from 0"),
        (["a"], ["b"], [1], {"items": ["a", "c"]}, "'b' is in the data"),
        (["a"], ["b"], [1], {"items": ["a", "b", "a"]}, "'a' twice"),
        ([0, 1], [1, 0], [1, 1], {"penalty": -1}, "non-negative"),
        ([0, 1], [1, 0], [1, 1], {"weights": [1, 0]}, "never loses"),
    ],
)
def test_bad_comparisons_are_refused(i, j, y, options, cause):
    with pytest.raises(ValueError, match=cause):
        cg.fit_bradley_terry(i, j, y, **options)
