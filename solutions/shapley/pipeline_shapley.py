# ---
# title: Sharing the cost of a pipeline
# points: 4
# minutes: 35
# twist_of: airport_shapley
# hints:
#   - First count the users of each stage. They are its owner and all the users of the stages that it feeds.
#   - Parents come before their children. Pass counts up from the last stage, and fees down from the first.
# ---

# %% [markdown]
# Data owners share a processing pipeline that branches like a tree. Player $i$ needs the output of
# stage $i$, which costs $c_i$ to run and reads either the raw data or the output of one earlier
# stage, its **parent**. So the player needs a whole **route**: stage $i$, its parent, that stage's
# parent, and so on. A coalition pays once for each stage that lies on the route of any member.
#
# This game is a sum of one small game for each stage, in which the stage's users are
# interchangeable and everyone else adds nothing. The Shapley value therefore splits each stage
# equally among its users. If $u_k$ routes pass through stage $k$,
#
# $$\varphi_i = \sum_{k \text{ on the route of } i} \frac{c_k}{u_k}.$$

# %%
import numpy as np


def pipeline_shapley(costs: np.ndarray, parent: np.ndarray) -> np.ndarray:
    """Return each player's fee, the Shapley value of the pipeline game, as an array of shape (n,).

    Player i needs stage i and all the stages that lead to it. A coalition pays once for each stage
    that any of its members needs.

    `costs[i]`, a float that is at least 0, is the cost of stage i alone. The integer `parent[i]` is
    the stage that feeds it, and is less than i; it is -1 for each stage that reads the raw data.
    Both have shape (n,), with 1 <= n <= 300, so there is no room for a table of 2**n worths.

    All three players share stage 0, which feeds stages 1 and 2:

    >>> pipeline_shapley(np.array([6.0, 1, 4]), np.array([-1, 0, 0])).round(6)
    array([2., 3., 6.])
    """
    ### BEGIN SOLUTION
    fed = np.flatnonzero(parent >= 0)
    users = np.ones(len(costs))
    for i in reversed(fed):
        users[parent[i]] += users[i]
    fees = costs / users
    for i in fed:
        fees[i] += fees[parent[i]]
    return fees
    ### END SOLUTION
