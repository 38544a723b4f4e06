# ---
# title: Taste against fluctuation
# points: 3
# minutes: 25
# hints:
#   - >-
#     Loops over all the pairs are fast enough. Never pair an entry with itself.
#   - >-
#     Or count: a row with k ones among r answers has k(k - 1) + (r - k)(r - k - 1) ordered pairs that
#     agree.
#   - >-
#     Two rows agree in (ones × ones) + (zeros × zeros) of their r² pairs.
# ---

# %% [markdown]
# Suppose that 65% of annotators prefer answer A to answer B. Perhaps 65% of them always prefer A, which is a
# difference of **taste**. Perhaps each of them prefers A 65% of the time, which is **fluctuation**. One
# answer from each person cannot tell these apart, but asking again can.
#
# Let annotator $i$ pick A with probability $p_i$, independently each time, and let $p$ be the mean of $p_i$
# in the population. Two answers agree with probability
#
# $$p^2 + (1 - p)^2 \quad \text{if two people gave them,}$$
#
# $$p^2 + (1 - p)^2 + 2 \operatorname{Var}(p_i) \quad \text{if one person gave both.}$$
#
# So half the gap between the two rates of agreement estimates the variance of tastes. It is 0 for pure
# fluctuation, and $p(1 - p)$ for pure taste. In a sample, the estimate can be negative.

# %%
import numpy as np


def agreement_rates(answers: np.ndarray) -> tuple[float, float, float]:
    """Return (within, between, variance) for annotators who answered one question several times.

    `answers` is an integer array of zeros and ones, with a row for each of 2 to 100 annotators and a
    column for each of 2 to 6 askings. Take all the pairs of two different entries. `within` is the
    share that are equal among the pairs from one row. `between` is that share among the pairs from two
    different rows, whatever their columns. `variance` is (within - between) / 2, even if negative.

    Here 4 of the 6 pairs within a row agree, and 3 of the 9 pairs between rows:

    >>> np.round(agreement_rates(np.array([[1, 1, 1], [0, 1, 0]])), 4)
    array([0.6667, 0.3333, 0.1667])
    """
    ### BEGIN SOLUTION
    people, repeats = answers.shape
    ones = answers.sum(axis=1)
    zeros = repeats - ones
    within = np.mean(ones * (ones - 1) + zeros * (zeros - 1)) / (repeats * (repeats - 1))
    matches = ones @ (ones.sum() - ones) + zeros @ (zeros.sum() - zeros)
    between = matches / (people * (people - 1) * repeats**2)
    return float(within), float(between), float((within - between) / 2)
    ### END SOLUTION
