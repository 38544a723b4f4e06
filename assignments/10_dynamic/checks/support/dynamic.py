"""What is stored from valuing a game, for use when its players change."""

from math import comb

import numpy as np
from hypothesis import strategies as st

from checks.kit import show
from checks.support.basics import seeds
from checks.support.games import games, player_count
from checks.support.sampling import some_orders


def stored_worths(v, orders):
    """The worths of the prefixes of each order, read from the table."""
    return v[np.pad(np.cumsum(2**orders, axis=1), ((0, 0), (1, 0)))]


def without(v, leaving):
    """The game among those who stay, numbered from 0 again."""
    return v[np.arange(len(v)) & sum(1 << p for p in leaving) == 0]


def old_values(n):
    return seeds.map(lambda seed: np.random.default_rng(seed).integers(-6, 19, n) / 2)


@st.composite
def additions(draw):
    """A game that includes the newcomer, values for the old players, and orders of the old players."""
    v = draw(games(min_players=2))
    n = player_count(v) - 1
    return v, draw(old_values(n)), draw(some_orders(range(n)))


@st.composite
def departures(draw, **options):
    """A game, and a player who leaves it."""
    v = draw(games(min_players=2, **options))
    return v, draw(st.integers(0, player_count(v) - 1))


def fee_game_arrays(fees, bonus):
    """YN and NN, by counting, for the game in which S is worth its members' fees plus bonus[len(S)]."""

    def ways(pool, k):
        return comb(pool, k) if 0 <= k <= pool else 0

    n, total = len(fees), sum(fees)
    yn, nn = np.zeros((2, n, n, n + 1))
    for i, j, k in np.ndindex(yn.shape):
        pool, pooled = n - len({i, j}), total - sum(fees[p] for p in {i, j})
        nn[i, j, k] = ways(pool, k) * bonus[k] + ways(pool - 1, k - 1) * pooled
        if i != j:
            yn[i, j, k] = ways(pool, k - 1) * (bonus[k] + fees[i]) + ways(pool - 1, k - 2) * pooled
    return yn, nn


def describe_deletion(yn, nn, p):
    return (
        f"{len(yn)} players, of whom {p} leaves; yn[:, {p}] = {show(yn[:, p])}; nn[:, {p}] = {show(nn[:, p])}"
    )
