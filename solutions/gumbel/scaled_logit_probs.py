# ---
# title: Logit with a noise scale
# points: 3
# minutes: 20
# twist_of: softmax
# off_limits:
#   - scipy.special.softmax
#   - scipy.special.log_softmax
# hints:
#   - >-
#     After dividing by β, the noise is standard Gumbel again. What have the utilities become?
#   - >-
#     Subtract the largest utility before you exponentiate, and treat β = 0 separately.
# ---

# %% [markdown]
# Some annotators are more careful than others. Let one perceive item $j$ as $v_j + \beta G_j$, where the
# $G_j$ are independent standard Gumbel variables and the *scale* $\beta$ says how noisy the annotator is.
# For $\beta = 1$, item $j$ wins with probability $e^{v_j} / \sum_k e^{v_k}$.
#
# Dividing every perceived utility by the same positive number does not change the winner. Use that to find
# the probabilities for any $\beta > 0$. It also shows that choices reveal only $v/\beta$: a careful annotator
# with close answers looks just like a careless one with very different answers. As $\beta \to 0$, the noise
# only breaks ties.

# %%
import numpy as np


def scaled_logit_probs(v: np.ndarray, beta: float) -> np.ndarray:
    """Return each item's chance of having the largest v[j] + beta * G[j], with shape (n,).

    The G[j] are independent standard Gumbel. `v` holds n >= 1 utilities from -1e4 to 1e4.
    `beta` is 0 or at least 0.001. At 0 return the limit, in which the items whose utility is
    exactly the largest share equally.

    >>> scaled_logit_probs(np.array([np.log(2), 0]), 0.5).round(4)
    array([0.8, 0.2])
    """
    ### BEGIN SOLUTION
    gaps = v - np.max(v)
    weights = np.exp(gaps / beta) if beta else gaps == 0
    return weights / np.sum(weights)
    ### END SOLUTION
