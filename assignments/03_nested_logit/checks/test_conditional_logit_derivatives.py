import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, as_number, as_tuple, assert_close, show
from checks.support.choosers import describe_choices, observed_choices


def describe(beta, x, chosen):
    return f"beta = {show(beta)}; {describe_choices(x, chosen)}"


def derivatives(student, beta, x, chosen):
    value, gradient, hessian = as_tuple(student.conditional_logit_derivatives(beta, x, chosen), 3)
    return (
        as_number(value, what="your log-likelihood"),
        as_array(gradient, beta.shape, what="your gradient"),
        as_array(hessian, 2 * beta.shape, what="your Hessian"),
    )


def test_by_hand(student):
    """Two choosers each have probability 3/4 of taking item 1, and one of them does."""
    value, gradient, hessian = derivatives(student, np.log([3.0]), np.array([[[0.0], [1]]] * 2), np.arange(2))
    assert_close(value, np.log(3 / 16), what="your log-likelihood")
    assert_close(gradient, [-0.5], what="your gradient")
    assert_close(hessian, [[-3 / 8]], what="your Hessian")


@settings(max_examples=8)
@given(data=observed_choices())
def test_finite_differences(student, data):
    """A small step changes the log-likelihood as the gradient says, and the gradient as the Hessian says."""
    beta = np.array([0.5, -1, 0.2])[: data[0].shape[2]]
    way = np.arange(1, len(beta) + 1)
    low, middle, high = (derivatives(student, beta + h * way, *data) for h in (-1e-4, 0, 1e-4))
    assert_close(middle[1] @ way, (high[0] - low[0]) / 2e-4, atol=1e-3, what="your slope along (1, 2, ...)")
    assert_close(middle[2] @ way, (high[1] - low[1]) / 2e-4, atol=1e-3, what="your Hessian times (1, 2, ...)")


def test_great_surprise(student):
    """Taking an item that is worse by 2,000 has a log-likelihood of -2,000, not minus infinity."""
    value, _, _ = derivatives(student, np.array([2000.0]), np.array([[[0.0], [1]]]), np.array([0]))
    assert_close(value, -2000, what="your log-likelihood")
