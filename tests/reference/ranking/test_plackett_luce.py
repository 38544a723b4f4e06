import numpy as np
import pytest
from pytest import approx

import choicegames as cg

S = np.array([1, 0.5, 0, -1])
RANKINGS = cg.all_rankings(4)
P = cg.plackett_luce_prob(S, RANKINGS)


def test_marginals_match_enumeration():
    places = np.argsort(RANKINGS, axis=1)
    assert P @ (places == 0) == approx(cg.softmax(S))
    assert P @ (places == 3) == approx(cg.last_place_probs(S), abs=1e-12)
    assert P @ (places[:, 1] < places[:, 3]) == approx(cg.plackett_luce_pair_probs(S)[1, 3])
    assert P @ (places[:, 1] < places[:, 3]) == approx(cg.plackett_luce_prob(S, [1, 3]))


def test_last_place_is_not_softmax_of_the_negated_scores():
    assert cg.last_place_probs(S) == approx([0.037513, 0.096888, 0.210639, 0.654960], abs=1e-6)
    assert cg.softmax(-S) == approx([0.078394, 0.129250, 0.213097, 0.579259], abs=1e-6)


def test_samples_have_the_right_law():
    counts = np.unique(cg.sample_plackett_luce(S, 30_000, 0), axis=0, return_counts=True)[1]
    assert counts / 30_000 == approx(P, abs=0.008)


def test_exact_frequencies_give_back_the_scores():
    assert cg.fit_plackett_luce(RANKINGS, weights=P).scores == approx(S - S.mean())


def test_rankings_of_any_length():
    rng = np.random.default_rng(0)
    rankings = [rng.permutation(5)[: rng.integers(1, 6)] for _ in range(25)]
    fit = cg.fit_plackett_luce([["abcde"[k] for k in ranking] for ranking in rankings])

    def log_likelihood(s):
        return sum(s[r[t]] - np.log(np.exp(s[r[t:]]).sum()) for r in rankings for t in range(len(r)))

    def gradient(s):
        return cg.central_differences(log_likelihood, s, 1e-4)

    assert fit.log_likelihood == approx(log_likelihood(fit.scores))
    assert gradient(fit.scores) == approx(0, abs=1e-6)
    hessian = cg.central_differences(gradient, fit.scores, 1e-4)
    assert fit.covariance == approx(np.linalg.pinv(-hessian, rcond=1e-5), abs=1e-5)
    assert cg.fit_plackett_luce(rankings).scores == approx(fit.scores)


def test_rankings_of_two_are_bradley_terry():
    i, j, y = cg.sample_comparisons(S, 200, 0)
    fit, pairs = cg.fit_plackett_luce(np.where(y, [i, j], [j, i]).T), cg.fit_bradley_terry(i, j, y)
    assert fit.scores == approx(pairs.scores)
    assert fit.standard_errors == approx(pairs.standard_errors)


@pytest.mark.parametrize(
    ("rankings", "cause"),
    [
        ([], "no rankings"),
        ([[0], [1]], "2 or more"),
        ([0, 1, 2], r"rankings\[0\] must be a sequence"),
        ([["a", "b"], ["b", "a", "b"]], r"rankings\[1\] lists 'b' twice"),
        ([["a", "b", "c"], ["a", "c", "b"]], r"\{'a'\} never loses"),
    ],
)
def test_bad_rankings_are_refused(rankings, cause):
    with pytest.raises(ValueError, match=cause):
        cg.fit_plackett_luce(rankings)
