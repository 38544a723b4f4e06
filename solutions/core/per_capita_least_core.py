# ---
# title: The least core, per head
# points: 4
# minutes: 35
# twist_of: least_core
# hints:
#   - There are n + 1 unknowns, the payments and then ε. The objective picks out the last.
#   - Multiply each constraint by the size of its coalition, and move all the unknowns to the left.
#   - Leave out the first and last coalitions, and let every unknown be negative.
# ---

# %% [markdown]
# A gain of 10 from walking out tempts two hospitals more than it tempts twenty. So measure a coalition's
# complaint by what each member would gain, and make the loudest as quiet as possible:
#
# $$\varepsilon^* = \min \varepsilon \quad \text{subject to} \quad x(N) = v(N), \qquad
# \frac{v(S) - x(S)}{|S|} \le \varepsilon \ \text{ for all } S \ne \emptyset, N.$$
#
# The sizes are constants, so this is a linear programme. If $\varepsilon^* > 0$ the core is empty, and
# $\varepsilon^*$ is the smallest subsidy for each player that would hold everyone together. If it is
# negative, every player could be taxed $-\varepsilon^*$ and still nobody would walk out.

# %%
import numpy as np
from scipy.optimize import linprog

from solutions.core.membership_matrix import membership_matrix


def per_capita_least_core(v: np.ndarray) -> tuple[float, np.ndarray]:
    """Return (epsilon, x): the least possible largest excess per head, and an efficient x that reaches it.

    The excess per head is (v(S) - x(S)) / |S|, for all coalitions but the empty one and N. `v` is a
    game of 2 to 8 players, with v[0] = 0 and worths from -1000 to 1000. `epsilon` may be negative. `x`
    has shape (n,), and a payment may be negative, or less than the player earns alone. Any best `x`
    will do; the value and each condition must hold to within 1e-6.

    Any two of three players can earn 6, and so can all three. Each member of a pair would gain 1:

    >>> epsilon, x = per_capita_least_core(np.array([0.0, 0, 0, 6, 0, 6, 6, 6]))
    >>> print(round(epsilon, 6), x.round(6))
    1.0 [2. 2. 2.]
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    rows = membership_matrix(n)[1:-1]
    lp = linprog(
        np.r_[np.zeros(n), 1],
        A_ub=-np.c_[rows, rows.sum(axis=1)],
        b_ub=-v[1:-1],
        A_eq=[np.r_[np.ones(n), 0]],
        b_eq=v[-1:],
        bounds=(None, None),
    )
    return lp.fun, lp.x[:n]
    ### END SOLUTION
