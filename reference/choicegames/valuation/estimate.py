"""The recommended estimator of the Shapley value."""

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, generator, integer
from choicegames.games._coalitions import Utility, as_utility
from choicegames.games.semivalues import shapley_value
from choicegames.games.tables import game_from_utility
from choicegames.valuation._samples import Seed, as_budget, draw_of_sizes, evaluate


def estimate_shapley(utility: Utility | ArrayLike, n: int, budget: int, rng: Seed) -> Floats:
    """Estimate the Shapley value from at most `budget` evaluations, stratified by size.

    Examples
    --------
    >>> estimate_shapley(lambda S: len(S) ** 2, 6, budget=40, rng=0)
    array([6., 6., 6., 6., 6., 6.])
    """
    n, rng = integer(n, "n", 1), generator(rng)
    budget = as_budget(budget, max(4 * n - 4, 2), n, "cover every stratum")
    worth = as_utility(utility, n)
    if budget.bit_length() > n:
        return shapley_value(game_from_utility(worth, n))
    alone = np.eye(n, dtype=bool)
    ends = (evaluate(worth, alone) - evaluate(worth, ~alone)) / (n - 1)
    values = ends - ends.mean() + (worth(frozenset(range(n))) - worth(frozenset())) / n
    for size in range(2, n - 1):
        members = draw_of_sizes(n, np.full((budget - 2 * n - 2) // (n - 3), size), rng)
        worths = evaluate(worth, members)
        values += n / (size * (n - size)) * (worths - worths.mean()) @ members / (len(worths) - 1)
    return values
