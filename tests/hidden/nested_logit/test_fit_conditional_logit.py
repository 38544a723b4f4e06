from pathlib import Path

import numpy as np
from hypothesis import given, settings
from scipy.optimize import minimize

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, as_tuple, assert_close, weight
from support.choosers import observed_choices, travel_choices

TRAVEL = travel_choices(Path(__file__).parents[3] / "solutions/nested_logit/data/travel.csv")
DATA = observed_choices()


@once
def fit(x, chosen):
    best = choicegames.fit_conditional_logit(x, chosen)
    return best.coef, best.covariance


@weight(3)
@settings(max_examples=10)
@given(data=DATA)
def test_estimate(student, data):
    """The estimate maximises the log-likelihood."""
    beta, _ = as_tuple(student.fit_conditional_logit(*data), 2)
    assert_close(beta, fit(*data)[0], rtol=1e-3, atol=1e-5, what="your estimate")


@weight(2)
@settings(max_examples=10)
@given(data=DATA)
def test_covariance(student, data):
    """The covariance is the inverse of minus the Hessian at the estimate."""
    _, cov = as_tuple(student.fit_conditional_logit(*data), 2)
    assert_close(cov, fit(*data)[1], rtol=1e-3, atol=1e-5, what="your covariance")


@weight(2)
def test_real_trips(student):
    """On 210 real trips the fit is that of Greene's Econometric Analysis (5th edition, table 21.11)."""
    beta, cov = as_tuple(student.fit_conditional_logit(*TRAVEL), 2)
    estimates = [5.20743293, 3.8690357, 3.16319033, -0.01550151, -0.09612462, 0.01328701]
    errors = np.array([0.77905514, 0.44312685, 0.45026593, 0.00440799, 0.01043985, 0.01026241])
    assert_close(beta, estimates, rtol=1.1e-3, atol=1e-5, what="your estimate")
    variances = np.diag(as_array(cov, (6, 6), what="your covariance"))
    assert_close(variances, errors**2, rtol=1.1e-3, atol=1e-5, what="the diagonal of your covariance")


MISTAKES = [
    Edit(
        "negative_covariance",
        "return beta, cov",
        "return beta, -cov",
        "Your variances are negative. The covariance inverts minus the Hessian.",
    ),
    Edit(
        "information_not_covariance",
        "return beta, cov",
        "return beta, -hessian",
        "You return the curvature, which grows with the data. The covariance shrinks: it is the inverse.",
    ),
    Edit(
        "one_step",
        "if np.abs(step).max() < 1e-9:\n            return beta, cov",
        "if True:\n            return beta + step, cov",
        "You stop after one Newton step. The log-likelihood is not quadratic, so repeat until beta settles.",
    ),
    Edit(
        "mean_hessian",
        "return beta, cov",
        "return beta, cov * len(x)",
        "Your covariance is too large by the number of choosers. Use the summed Hessian, not the mean.",
    ),
]


EQUIVALENT = {
    "if np.abs(step).max() <= 1e-9:": "It differs only at exactly the tolerance.",
}


@second_answer
def by_bfgs_on_rescaled_features(x, chosen):
    gaps = x - x[np.arange(len(x)), chosen][:, None]
    scale = np.sqrt((gaps**2).mean(axis=(0, 1)))

    def loss(scaled):
        felt = gaps @ (scaled / scale)
        totals = np.logaddexp.reduce(felt, axis=1)
        return totals.sum(), np.einsum("tj,tjd->d", np.exp(felt - totals[:, None]), gaps) / scale

    best = minimize(loss, np.zeros(len(scale)), jac=True, method="BFGS", tol=1e-9).x
    curvature = np.array([loss(best + h)[1] - loss(best - h)[1] for h in 1e-5 * np.eye(len(scale))]) / 2e-5
    return (best / scale).tolist(), (np.linalg.inv(curvature) / np.outer(scale, scale)).tolist()
