import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, as_tuple, assert_close
from checks.support.choosers import describe_choices, observed_choices

describe = describe_choices


def test_constants(student):
    """With a constant for items 1 and 2, the estimates are the log ratios of their counts to item 0's."""
    x = np.array([[[0.0, 0], [1, 0], [0, 1]]] * 23)
    beta, cov = as_tuple(student.fit_conditional_logit(x, np.repeat([0, 1, 2], [1, 2, 20])), 2)
    assert_close(beta, np.log([2, 20]), rtol=1e-3, atol=1e-5, what="your estimate")
    assert_close(cov, [[1.5, 1], [1, 1.05]], rtol=1e-3, atol=1e-5, what="your covariance")


@settings(max_examples=6)
@given(data=observed_choices())
def test_twice_the_data(student, data):
    """Counting every chooser twice leaves the estimate alone and halves its covariance."""
    x, chosen = data
    d = x.shape[2]
    beta, cov = as_tuple(student.fit_conditional_logit(x, chosen), 2)
    beta, cov = as_array(beta, d, what="your estimate"), as_array(cov, (d, d), what="your covariance")
    again = as_tuple(student.fit_conditional_logit(np.r_[x, x], np.r_[chosen, chosen]), 2)
    assert_close(again[0], beta, rtol=2e-3, atol=2e-5, what="your second estimate")
    assert_close(again[1], cov / 2, rtol=2e-3, atol=2e-5, what="your second covariance")
