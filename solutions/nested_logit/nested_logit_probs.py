# ---
# title: Nested logit
# points: 5
# minutes: 40
# hints:
#   - Get the formula right for `lam = 0.5` first. `nest == m` picks out the items of nest m.
#   - There are two softmaxes, one inside each nest and one across the nests. Which numbers go into each?
#   - Never form `exp(v / lam)`. Keep each inclusive value as a logarithm, with `logsumexp`.
# ---

# %% [markdown]
# Put similar items in the same *nest*, and let the choice take two steps: first a nest, then an item
# in it. Nest $m$, with items $B_m$, is summed up by its *inclusive value*
#
# $$I_m = \log \sum_{k \in B_m} e^{V_k/\lambda},$$
#
# and item $j$ of that nest is chosen with probability
#
# $$P(j) = \underbrace{e^{V_j/\lambda - I_m}}_{j \text{ within its nest}} \cdot
# \underbrace{\frac{e^{\lambda I_m}}{\sum_l e^{\lambda I_l}}}_{\text{the nest}}.$$
#
# For $0 < \lambda \le 1$ this is a random utility model in which the noises of one nest have correlation
# $1 - \lambda^2$. At $\lambda = 1$ it is plain logit. As $\lambda$ falls to 0 the items of a nest become
# clones, and the nest counts for no more than its best item. IIA survives inside a nest but not across
# nests.
#
# Small $\lambda$ is the interesting case, and the dangerous one: $e^{1/\lambda}$ overflows a float once
# $\lambda$ is below 0.0014.

# %%
import numpy as np
from scipy.special import logsumexp, softmax


def nested_logit_probs(v: np.ndarray, nest: np.ndarray, lam: float) -> np.ndarray:
    """Return the nested logit probability of each item, as an array of shape (n,).

    `v` holds n >= 1 utilities, each between -1e4 and 1e4. `nest[j]` is the integer label of item j's
    nest; labels may have gaps and come in any order. All nests share `lam`, from 1e-3 to 5.

    A car and two equally good buses:

    >>> nested_logit_probs(np.array([1.0, 1, 1]), np.array([0, 1, 1]), 0.5).round(4)
    array([0.4142, 0.2929, 0.2929])
    """
    ### BEGIN SOLUTION
    labels = np.unique(nest)
    inclusive = np.array([logsumexp(v[nest == m] / lam) for m in labels])
    p = np.empty(len(v))
    for m, share in zip(labels, softmax(lam * inclusive)):
        p[nest == m] = share * softmax(v[nest == m] / lam)
    return p
    ### END SOLUTION
