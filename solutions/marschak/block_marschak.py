# ---
# title: Block–Marschak polynomials
# points: 5
# minutes: 35
# hints:
#   - "T contains S when `T & S == S`, and `(T ^ S).bit_count()` is the number of items that it adds."
#   - Start with two items, where K(0, {0}) = 1 - P(0 | {0, 1}). Afterwards, clear the entries off the menu.
#   - For a fast way, take each item k in turn, and subtract row `S | 1 << k` from every row S without k.
# ---

# %% [markdown]
# In a random utility model, $j$ is chosen from $S$ when everything ranked above $j$ is off the menu. Split
# that event by what is above $j$. Let $K(j, T)$ be the chance that the items above $j$ are *exactly* those
# outside $T$. Then $P(j \mid S) = \sum_{T \supseteq S} K(j, T)$, and inclusion–exclusion turns this round:
#
# $$K(j, S) = \sum_{T \supseteq S} (-1)^{|T \setminus S|}\, P(j \mid T), \qquad j \in S.$$
#
# These are the *Block–Marschak polynomials*. The right side uses only choice probabilities, so we can compute
# it for any table. If the table comes from random utility, each is the probability of an event, and cannot be
# negative.
#
# On the full menu $K(j, U) = P(j \mid U)$. With one item missing, $K$ is the share that $j$ loses when that
# item arrives. With more missing it is a difference of such differences, and says something new.

# %%
import numpy as np


def block_marschak(p: np.ndarray) -> np.ndarray:
    """Return K, with the shape of `p`: entry [S, j] is K(j, S), or 0 if j is not in S.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 9. It need not come from a random utility
    model, so polynomials may be negative. Leave `p` itself unchanged.

    Item 0 is first with probability 0.7, and so last with probability 0.3:

    >>> block_marschak(np.array([[0, 0], [1, 0], [0, 1], [0.7, 0.3]])).round(6)
    array([[0. , 0. ],
           [0.3, 0. ],
           [0. , 0.7],
           [0.7, 0.3]])
    """
    ### BEGIN SOLUTION
    menus = np.arange(len(p))
    k = np.zeros(p.shape)
    for S in menus:
        larger = menus[menus & S == S]
        signs = (-1.0) ** np.bitwise_count(larger ^ S)
        k[S] = signs @ p[larger]
    on_menu = menus[:, None] >> np.arange(p.shape[1]) & 1
    return np.where(on_menu, k, 0)
    ### END SOLUTION
