# ---
# title: Pairs inside a ranking
# points: 2
# minutes: 15
# hints:
#   - >-
#     Given that the next item picked is a or b, what is the chance that it is a? Does it depend on which
#     others are left?
#   - >-
#     The answer needs only the worths of a and b. Check it against the sum of three rankings of three
#     items.
# ---

# %% [markdown]
# Rankings are often cut into pairs to train a reward model. What law do those pairs follow? By definition,
# the chance that $a$ is somewhere ahead of $b$ is the sum of `plackett_luce_prob` over the $n!/2$ rankings
# in which it is. For 20 items that is more than $10^{18}$ terms.
#
# There is a short way. Watch the ranking being drawn, place by place, until the moment when one of $a$ and
# $b$ is picked. Whichever items are left then, Luce's rule fixes the odds that it is $a$.
#
# A warning: pairs cut from one ranking are not independent. Counting them as separate observations gives
# wrong standard errors.

# %%
import numpy as np

from solutions.luce.plackett_luce_prob import plackett_luce_prob  # noqa: F401 (the terms of the sum)


def plackett_luce_pair_probs(s: np.ndarray) -> np.ndarray:
    """Return the (n, n) array whose entry [a, b] is Pr(a is ahead of b) in a ranking of all the items.

    The ranking follows Plackett–Luce with scores `s`, which lie from -30 to 30. Item a need not be
    next to b. Put 0.5 on the diagonal. With 1 <= n <= 50, there are too many rankings to add up.

    >>> plackett_luce_pair_probs(np.log([3.0, 1.0, 1.0])).round(4)
    array([[0.5 , 0.75, 0.75],
           [0.25, 0.5 , 0.5 ],
           [0.25, 0.5 , 0.5 ]])
    """
    ### BEGIN SOLUTION
    worths = np.exp(s)
    return worths[:, None] / (worths[:, None] + worths)
    ### END SOLUTION
