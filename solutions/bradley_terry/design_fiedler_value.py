# ---
# title: A chain or random pairs?
# points: 3
# minutes: 25
# hints:
#   - Sort the scores. An item's index is then its place, and you can list the allowed pairs with two loops.
#   - Give each allowed pair one vote and call `bt_hessian`, with any outcomes. L grows in proportion to the
#     votes, so scale it to the budget afterwards.
#   - "`np.linalg.eigvalsh` returns the eigenvalues of a symmetric matrix from the smallest up."
# ---

# %% [markdown]
# Which pairs should the annotators see? The curvature of the log-likelihood does not depend on who wins, so a
# plan can be judged before any vote is cast. If each pair $\{a, b\}$ in the plan gets $m$ votes, then
#
# $$L = m \sum_{\{a, b\}} p_{ab} (1 - p_{ab})\,(e_a - e_b)(e_a - e_b)^\top, \qquad
# p_{ab} = \sigma(s_a - s_b).$$
#
# The smallest eigenvalue of $L$ is 0, because shifting all scores changes nothing. The second smallest,
# $\mu$, is the **Fiedler value**: the curvature in the direction that the votes determine worst. It is
# positive exactly when the pairs connect all the items, and no fitted gap then has a variance above about
# $2/\mu$.
#
# Rank the items by score, and allow only the pairs that are at most $r$ places apart. With $r = 1$ the design
# is a **chain** of neighbours. With $r = n - 1$ it holds every pair, which is what drawing **random pairs**
# gives on average. The chain has the closest matches, but the top and the bottom of its ranking can drift
# apart at little cost to any one link.

# %%
import numpy as np

from solutions.bradley_terry.bt_hessian import bt_hessian


def design_fiedler_value(s: np.ndarray, reach: int, budget: int) -> float:
    """Return the Fiedler value of a design that pairs items at most `reach` places apart in rank.

    `s` holds n scores between -5 and 5, in any order, with 2 <= n <= 30. Places are by score, and it
    does not matter how ties are broken. `reach` is at least 1; from n - 1 up it allows every pair.
    The allowed pairs share the `budget` of 1 to 10**6 votes equally, even if that gives each a
    fraction of a vote.

    Twelve votes among three equal items give each link of the chain 6, or each of the three pairs 4:

    >>> np.round([design_fiedler_value(np.zeros(3), reach, 12) for reach in (1, 2)], 6)
    array([1.5, 3. ])
    """
    ### BEGIN SOLUTION
    i, j = np.array([(a, b) for a in range(len(s)) for b in range(a) if a - b <= reach]).T
    laplacian = -bt_hessian(np.sort(s), i, j, np.ones_like(i))
    return np.linalg.eigvalsh(budget / len(i) * laplacian)[1]
    ### END SOLUTION
