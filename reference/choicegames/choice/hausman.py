"""The Hausman–McFadden test of IIA."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames.choice._arguments import distinct_items
from choicegames.choice.conditional import Choices, checked_choices, directions, fit_logit

__all__ = ["HausmanTest", "hausman_mcfadden", "hausman_statistic"]


class HausmanTest(NamedTuple):
    """A χ² test of whether two estimates of the same coefficients differ.

    Attributes
    ----------
    statistic : float
    df : int
    p_value : float
        1 if the statistic is negative.
    positive_definite : bool
        Whether the difference of the covariances is. In a finite sample it need not be, and then the χ² law
        is a doubtful guide.
    """

    statistic: float
    df: int
    p_value: float
    positive_definite: bool


def hausman_statistic(
    coef_full: ArrayLike, cov_full: ArrayLike, coef_restricted: ArrayLike, cov_restricted: ArrayLike
) -> HausmanTest:
    """Refer d'(cov_restricted − cov_full)⁻¹d to χ², where d is the change in the shared coefficients.

    Examples
    --------
    >>> test = hausman_statistic([1], [[1]], [3], [[2]])
    >>> test.statistic, test.df, round(test.p_value, 4)
    (4.0, 1, 0.0455)
    """
    from scipy.special import chdtrc

    full = check.finite_array(coef_full, "coef_full", 1)
    restricted = check.finite_array(coef_restricted, "coef_restricted", 1)
    check.same_length(coef_full=full, coef_restricted=restricted)
    narrow, wide = (
        check.finite_array(cov_full, "cov_full"),
        check.finite_array(cov_restricted, "cov_restricted"),
    )
    if not narrow.shape == wide.shape == (len(full), len(full)):
        raise ValueError(
            f"the covariances must be {len(full)} by {len(full)}, got {narrow.shape} and {wide.shape}"
        )
    try:
        statistic = float((restricted - full) @ np.linalg.solve(wide - narrow, restricted - full))
    except np.linalg.LinAlgError:
        raise ValueError("the difference of the covariances is singular") from None
    definite = bool(np.linalg.eigvalsh(wide - narrow)[0] > 0)
    return HausmanTest(statistic, len(full), float(chdtrc(len(full), max(statistic, 0))), definite)


def hausman_mcfadden(
    x: ArrayLike,
    chosen: ArrayLike,
    drop: ArrayLike,
    *,
    available: ArrayLike | None = None,
    weights: ArrayLike | None = None,
) -> HausmanTest:
    """Test IIA by refitting conditional logit without the items `drop` and the people who chose them.

    The fits are compared on whatever the smaller menu still identifies, so any item can be dropped, even the
    one that has no constant. The other arguments are those of `fit_conditional_logit`.

    Examples
    --------
    >>> x = [[[1], [0], [0]]] * 3
    >>> round(hausman_mcfadden(x, [0, 1, 2], drop=2, weights=[40, 30, 30]).p_value, 3)
    1.0
    """
    data = checked_choices(x, chosen, available, weights)
    kept = ~np.isin(np.arange(data.x.shape[1]), distinct_items(drop, "drop", data.x.shape[1], (0, 1)))
    stay = kept[data.chosen]
    if kept.sum() < 2 or not stay.any():
        raise ValueError("drop must leave at least 2 items, and some of the choices")
    data = data._replace(x=data.x / data.units())
    rest = Choices(data.x[stay], data.chosen[stay], data.available[stay] & kept, data.weights[stay])
    shared = directions(rest.advantages()[rest.available])[0]
    if shared.size == 0:
        raise ValueError("no attribute differs among the items that are left")
    full, restricted = fit_logit(data), fit_logit(rest._replace(x=rest.x @ shared))
    narrow = shared.T @ full.covariance @ shared
    return hausman_statistic(full.coef @ shared, narrow, restricted.coef, restricted.covariance)
