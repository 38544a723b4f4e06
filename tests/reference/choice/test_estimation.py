from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import choicegames as cg


@pytest.fixture(scope="module")
def travel():
    """Constants for air, train and bus, then cost, terminal time, and income for air alone."""
    rows = np.loadtxt(Path(__file__).with_name("travel_mode.csv"), delimiter=",")
    constants = np.broadcast_to(np.eye(4, 3), (len(rows), 4, 3))
    return np.dstack([constants, rows[:, 2:6], rows[:, 6:], rows[:, [1]] * [1, 0, 0, 0]]), rows[:, 0]


def test_conditional_logit_matches_greene(travel):
    """Greene (2003), Econometric Analysis, 5th ed., Table 21.11, with the digits of R's mlogit."""
    x, chosen = travel
    fit = cg.fit_conditional_logit(x, chosen)
    assert fit.coef == approx(
        [5.20743293, 3.8690357, 3.16319033, -0.01550151, -0.09612462, 0.01328701], abs=2e-5
    )
    errors = [0.77905514, 0.44312685, 0.45026593, 0.00440799, 0.01043985, 0.01026241]
    assert fit.standard_errors == approx(errors, abs=1e-5)
    assert fit.log_likelihood == approx(-199.1284, abs=1e-4)
    assert cg.conditional_logit_log_likelihood(fit.coef, x, chosen) == approx(fit.log_likelihood)
    assert cg.conditional_logit_probs(fit.coef, x).sum(axis=0) == approx([58, 63, 30, 59])
    assert cg.fit_conditional_logit(x[..., :3], chosen).log_likelihood == approx(-283.7588, abs=1e-4)


def test_hausman_mcfadden_matches_mlogit(travel):
    """The printed example of hmftest in the R package mlogit, which drops air."""
    test = cg.hausman_mcfadden(*travel, drop=[0])
    assert test[:3] == (approx(33.337, abs=1e-3), 4, approx(1.019e-6, abs=1e-9))


def test_hausman_mcfadden_does_not_depend_on_the_base_item(travel):
    x, chosen = travel
    rebased = x.copy()
    rebased[..., 1] = [0, 0, 0, 1]
    assert cg.hausman_mcfadden(x, chosen, 3)[:2] == approx(cg.hausman_mcfadden(rebased, chosen, 3)[:2])


def test_nested_logit_on_the_travel_data(travel):
    """These figures were computed independently; they are not published."""
    fit = cg.fit_nested_logit(*travel, ["air", "ground", "ground", "ground"])
    coef = [2.6717921, 2.6216657, 2.1430702, -0.01506367, -0.05978931, 0.0146687, 0.517081]
    assert fit.coef == approx(coef, rel=1e-5)
    errors = [1.042318, 0.5482147, 0.4863075, 0.003326108, 0.0142149, 0.009318255, 0.1263083]
    assert fit.standard_errors == approx(errors, rel=1e-5)
    errors = [0.8821127, 0.443854, 0.3860232, 0.003461883, 0.01009644, 0.01090211, 0.10348]
    assert fit.bhhh_standard_errors == approx(errors, rel=1e-5)
    assert fit.log_likelihood == approx(-194.9439394, abs=1e-6)


@pytest.mark.parametrize("scaled", [True, False])
@pytest.mark.parametrize("shared", [True, False])
def test_a_nested_fit_maximises_the_likelihood_on_varying_menus(shared, scaled):
    rng, nest = np.random.default_rng(0), np.array([0, 0, 1, 1])
    x, available = rng.normal(size=(150, 4, 2)), rng.random((150, 4)) < 0.7
    available[:, 0] = True
    menus = available @ 2 ** np.arange(4)

    def probs(theta):
        lam = np.resize(theta[2:], 2)
        v = x @ theta[:2] * (1 if scaled else lam[nest])
        return np.array([cg.nested_logit_table(row, nest, lam)[menu] for row, menu in zip(v, menus)])

    chosen = rng.multinomial(1, probs(np.array([1, -0.5, 0.7]))).argmax(axis=1)
    fit = cg.fit_nested_logit(x, chosen, nest, shared_lambda=shared, scaled=scaled, available=available)

    def log_likelihood(theta):
        return np.log(probs(theta)[np.arange(150), chosen]).sum()

    assert fit.log_likelihood == approx(log_likelihood(fit.coef))
    assert cg.central_differences(log_likelihood, fit.coef) == approx(0, abs=1e-5)


def test_units_of_measurement_do_not_matter(travel):
    x, chosen = travel
    units = np.array([1, 1, 1, 1e8, 1e-8, 1])
    fit, rescaled = cg.fit_conditional_logit(x, chosen), cg.fit_conditional_logit(x * units, chosen)
    assert rescaled.coef * units == approx(fit.coef)
    assert rescaled.standard_errors * units == approx(fit.standard_errors)


def test_an_item_that_is_never_chosen_has_no_constant(travel):
    x, chosen = travel
    with pytest.raises(ValueError, match=r"attributes \[2\] predict"):
        cg.fit_conditional_logit(x[chosen != 2], chosen[chosen != 2])
