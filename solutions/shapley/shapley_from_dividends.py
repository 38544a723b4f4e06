# ---
# title: The Shapley value, by dividends
# points: 2
# minutes: 20
# hints:
#   - Loop over the teams that are listed, not over all coalitions.
#   - The empty team has nobody to pay. Make sure that you do not divide by its size.
# ---

# %% [markdown]
# Suppose that a game is made of bonuses: a team $T$ earns the **dividend** $d(T)$ as soon as all
# its members are present, so $v(S) = \sum_{T \subseteq S} d(T)$. In any order of arrival that
# dividend goes to the last member of $T$, and each member is last equally often. Hence
#
# $$\varphi_i = \sum_{T \ni i} \frac{d(T)}{|T|}.$$
#
# When few teams have a dividend, this values games whose table would fit in no computer.

# %%
import numpy as np


def shapley_from_dividends(dividends: dict[frozenset[int], float], n: int) -> np.ndarray:
    """Return the Shapley value of the game with these dividends, as an array of shape (n,).

    The players are 0, ..., n-1, with 1 <= n <= 60, so there is no room for a table of 2**n worths.
    `dividends` maps up to 200 teams, perhaps none, to their dividends, which may be negative. Every
    other team has dividend 0. The empty team may be listed; its dividend goes to nobody.

    Player 0 earns 1 alone, and 6 more with player 2. Player 1 is in no team:

    >>> shapley_from_dividends({frozenset({0}): 1.0, frozenset({0, 2}): 6.0}, 3)
    array([4., 0., 3.])
    """
    ### BEGIN SOLUTION
    phi = np.zeros(n)
    for team, dividend in dividends.items():
        for i in team:
            phi[i] += dividend / len(team)
    return phi
    ### END SOLUTION
