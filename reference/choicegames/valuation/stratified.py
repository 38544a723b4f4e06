"""Stratified sampling of marginal contributions, maximum sample reuse and leave-one-out."""

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints, fits_in_memory, generator, integer, integer_array, same_length
from choicegames.games._coalitions import Bools, Utility, as_utility
from choicegames.games.semivalues import as_size_weights, shapley_weights
from choicegames.valuation._samples import Coalitions, Seed, as_budget, as_members, draw_of_sizes, evaluate


def leave_one_out(utility: Utility | ArrayLike, n: int) -> Floats:
    """``U(N) - U(N - i)`` for each player, in n + 1 evaluations.

    Examples
    --------
    >>> leave_one_out(lambda S: min(len(S), 1), 2)  # Two perfect substitutes.
    array([0., 0.])
    """
    n = integer(n, "n", 1)
    worth, everyone = as_utility(utility, n), frozenset(range(n))
    return worth(everyone) - np.array([worth(everyone - {i}) for i in range(n)])


def sample_strata(n: int, per_stratum: int, rng: Seed) -> tuple[Ints, Bools]:
    """For each player and size, draw uniform coalitions of the others; one only for sizes 0 and n - 1.

    Returns
    -------
    players : ndarray, shape (m,)
    coalitions : ndarray of bool, shape (m, n)

    Examples
    --------
    >>> players, coalitions = sample_strata(3, 2, rng=0)
    >>> coalitions[players == 0].sum(axis=1)
    array([0, 1, 1, 2])
    """
    n, per_stratum = integer(n, "n", 1), integer(per_stratum, "per_stratum", 1)
    fits_in_memory(n * n * (max(n - 2, 0) * per_stratum + 2), f"{per_stratum} draws a stratum of {n} players")
    counts = np.full(n, per_stratum)
    counts[[0, -1]] = 1
    sizes = np.tile(np.repeat(np.arange(n), counts), n)
    players = np.repeat(np.arange(n), counts.sum())
    coalitions = np.zeros((len(sizes), n), bool)
    coalitions[np.arange(n) != players[:, None]] = draw_of_sizes(n - 1, sizes, generator(rng)).ravel()
    return players, coalitions


def stratified_semivalue(
    utility: Utility | ArrayLike, n: int, players: ArrayLike, coalitions: Coalitions, weights: ArrayLike
) -> Floats:
    """Estimate `semivalue` from the draws of `stratified_shapley`; sizes of weight 0 need none.

    Examples
    --------
    >>> stratified_semivalue([0, 5, 6, 12], 2, [0, 1], [set(), set()], weights=[1, 0])
    array([5., 6.])
    """
    members = as_members(coalitions, n)
    n = members.shape[1]
    players, weights = integer_array(players, "players", 1, below=n), as_size_weights(weights, n)
    same_length(players=players, coalitions=members)
    own = np.arange(n) == players[:, None]
    if (members & own).any():
        k = np.argwhere(members & own)[0, 0]
        raise ValueError(f"coalitions[{k}] already holds player {players[k]}, who is to join it")
    cells = players * n + members.sum(axis=1)
    counts = np.bincount(cells, minlength=n * n).reshape(n, n)
    if len(missing := np.argwhere((counts == 0) & (weights > 0))):
        raise ValueError("every stratum needs a draw, but player {} has none of size {}".format(*missing[0]))
    worth = as_utility(utility, n)
    sums = np.bincount(cells, evaluate(worth, members | own) - evaluate(worth, members), n * n)
    return sums.reshape(n, n) / np.maximum(counts, 1) @ weights


def stratified_shapley(
    utility: Utility | ArrayLike, n: int, players: ArrayLike, coalitions: Coalitions
) -> Floats:
    """Average the given marginal contributions within each size, then over the n sizes alike.

    Parameters
    ----------
    utility : callable or array_like
        Called twice a draw.
    n : int
    players : array_like, shape (m,)
        Draw k is the contribution of ``players[k]`` to ``coalitions[k]``.
    coalitions : m collections of players, or ndarray of bool, shape (m, n)

    Raises
    ------
    ValueError
        If some player has no draw of some size.

    Examples
    --------
    >>> stratified_shapley([0, 5, 6, 12], 2, [0, 0, 1, 1], [set(), {1}, set(), {0}])
    array([5.5, 6.5])
    """
    return stratified_semivalue(utility, n, players, coalitions, shapley_weights(n))


def estimate_by_strata(utility: Utility | ArrayLike, n: int, budget: int, rng: Seed) -> Floats:
    """`stratified_shapley` with as many draws a stratum as `budget`, at least ``2 * n**2``, pays for.

    Examples
    --------
    >>> estimate_by_strata(lambda S: len(S) ** 2, 3, budget=30, rng=0)
    array([3., 3., 3.])
    """
    n = integer(n, "n", 1)
    budget = as_budget(budget, 2 * n * n, n, "cover every stratum")
    per_stratum = (budget // (2 * n) - 2) // (n - 2) if n > 2 else 1
    return stratified_shapley(utility, n, *sample_strata(n, per_stratum, rng))


def sample_coalitions(n: int, count: int, rng: Seed) -> Bools:
    """Draw coalitions that hold each player with probability 1/2, as rows of flags.

    Examples
    --------
    >>> sample_coalitions(3, 10, rng=0).shape
    (10, 3)
    """
    n, count = integer(n, "n", 1), integer(count, "count", 1)
    fits_in_memory(n * count, f"{count} samples of {n} players")
    return generator(rng).integers(2, size=(count, n), dtype=bool)


def msr_banzhaf(utility: Utility | ArrayLike, n: int, coalitions: Coalitions) -> Floats:
    """Maximum sample reuse (Wang and Jia, 2023): the mean utility with a player minus the mean without.

    Each coalition is evaluated once. A player who is in all of them, or in none, gets 0.

    Examples
    --------
    >>> msr_banzhaf([0, 5, 6, 12], 2, [{0}, {1}, {0, 1}])
    array([2.5, 4. ])
    """
    members = as_members(coalitions, n)
    worths = evaluate(as_utility(utility, members.shape[1]), members)
    inside = members.sum(axis=0)
    pairs = inside * (len(members) - inside)
    # Centred worths sum to 0, so the sum without a player is minus the sum with.
    gaps = (worths - worths.mean()) @ members * len(members)
    return np.divide(gaps, pairs, out=np.zeros(len(pairs)), where=pairs > 0)


def estimate_banzhaf(utility: Utility | ArrayLike, n: int, budget: int, rng: Seed) -> Floats:
    """`msr_banzhaf` on `budget` coalitions, redrawing any player who is in all or none, so it is unbiased.

    Examples
    --------
    >>> estimate_banzhaf(lambda S: 3.0 * (0 in S), 4, budget=100, rng=0)[0].round(9)
    np.float64(3.0)
    """
    rng = generator(rng)
    budget = as_budget(budget, 2, n, "be seen both in and out")
    members = sample_coalitions(n, budget, rng)
    while (constant := (members == members[0]).all(axis=0)).any():
        members[:, constant] = sample_coalitions(constant.sum(), budget, rng)
    return msr_banzhaf(utility, n, members)
