# ---
# title: Nested logit with a λ for each nest
# points: 5
# minutes: 40
# twist_of: nested_logit_probs
# hints:
#   - "`lams` has an entry for each nest, not for each item. `nest == m` picks out the items of nest m."
#   - There are two softmaxes, one inside each nest and one across the nests. Which numbers go into each?
#   - Keep each inclusive value as a logarithm, with `logsumexp`, and loop over the labels that occur.
# ---

# %% [markdown]
# Put similar items in the same *nest*, and let the choice take two steps: first a nest, then an item
# in it. Two paraphrases of one answer are far more alike than two answers that merely share a style, so
# each nest $m$, with items $B_m$, gets its own parameter $\lambda_m$. Its *inclusive value* is
#
# $$I_m = \log \sum_{k \in B_m} e^{V_k/\lambda_m},$$
#
# and item $j$ of that nest is chosen with probability
#
# $$P(j) = e^{V_j/\lambda_m - I_m} \cdot \frac{e^{\lambda_m I_m}}{\sum_l e^{\lambda_l I_l}}.$$
#
# The noises of nest $m$ have correlation $1 - \lambda_m^2$, so a nest with $\lambda_m$ near 0 is a set of
# clones and counts for no more than its best item. The $\lambda_m$ of a nest with one item cancels. Take
# care with small values: $e^{1/\lambda}$ overflows a float once $\lambda$ is below 0.0014.

# %%
import numpy as np
from scipy.special import logsumexp, softmax


def nested_logit_by_nest(v: np.ndarray, nest: np.ndarray, lams: np.ndarray) -> np.ndarray:
    """Return the nested logit probability of each item, as an array of shape (n,).

    `v` holds n >= 1 utilities, each between -1e4 and 1e4. Item j is in nest `nest[j]`, an integer from 0
    to len(lams) - 1, and nest m has the parameter `lams[m]`, from 1e-3 to 1. A nest may have no items,
    and is then never chosen.

    Two near-clones against two independent items, all equally good:

    >>> nested_logit_by_nest(np.zeros(4), np.array([0, 0, 1, 1]), np.array([0.001, 1])).round(3)
    array([0.167, 0.167, 0.333, 0.333])
    """
    ### BEGIN SOLUTION
    labels = np.unique(nest)
    scaled = v / lams[nest]
    inclusive = np.array([logsumexp(scaled[nest == m]) for m in labels])
    p = np.empty(len(v))
    for m, share in zip(labels, softmax(lams[labels] * inclusive)):
        p[nest == m] = share * softmax(scaled[nest == m])
    return p
    ### END SOLUTION
