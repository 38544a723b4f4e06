# ---
# title: Sharing the cost of a runway
# points: 4
# minutes: 35
# hints:
#   - Work the example by hand. Who uses the stretch from 0 to 3, from 3 to 7, and from 7 to 12?
#   - Visit the players from the cheapest up, with a running fee. `np.argsort` says who each of them is.
# ---

# %% [markdown]
# Aircraft $i$ needs a runway that costs $c_i$, and a runway that is long enough for one aircraft
# serves all smaller ones. A coalition therefore costs $v(S) = \max_{i \in S} c_i$, with
# $v(\emptyset) = 0$. Data owners meet the same game when they share a server that must be large
# enough for the most demanding of them.
#
# The Shapley value of this **airport game** needs no table (Littlechild and Owen, 1973). Cut the
# runway at every $c_i$, and split the cost of each stretch equally among those who use it. With
# the costs sorted as $c_{(1)} \le \dots \le c_{(n)}$ and $c_{(0)} = 0$, the $j$-th cheapest pays
#
# $$\sum_{k=1}^{j} \frac{c_{(k)} - c_{(k-1)}}{n - k + 1}.$$

# %%
import numpy as np


def airport_shapley(costs: np.ndarray) -> np.ndarray:
    """Return each player's fee, as an array of shape (n,) in the order of `costs`.

    The fees are the Shapley value of the game in which a coalition pays the largest cost of its
    members. `costs` has shape (n,), with 1 <= n <= 300, so there is no room for a table of 2**n
    worths. Costs are integers or floats, at least 0, in any order, and may be equal.

    Three players share the first 3, two share the next 4, and player 0 alone pays the last 5:

    >>> airport_shapley(np.array([12.0, 3, 7])).round(6)
    array([8., 1., 3.])
    """
    ### BEGIN SOLUTION
    n = len(costs)
    fees = np.zeros(n)
    fee = built = 0
    for k, i in enumerate(np.argsort(costs)):
        fee += (costs[i] - built) / (n - k)
        fees[i], built = fee, costs[i]
    return fees
    ### END SOLUTION
