"""Pairwise votes: in row t, i[t] met j[t], and y[t] is 1 if i[t] won."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import show
from checks.support.basics import seeds

MOST_VOTES_SHOWN = 16


def votes(text):
    """The arrays i, j, y for votes written as "0>1 2<0": 0 beat 1, and then 2 lost to 0."""
    rows = [(*map(int, vote.replace("<", ">").split(">")), ">" in vote) for vote in text.split()]
    return tuple(np.array(rows, dtype=int).reshape(-1, 3).T.copy())


def random_votes(seed, n, rows, ring=False):
    """Scores and unrelated votes. With `ring`, n more votes come first, whose wins form one cycle."""
    rng = np.random.default_rng(seed)
    winner = rng.integers(n, size=rows)
    loser = (winner + rng.integers(1, n, size=rows)) % n
    if ring:
        order = rng.permutation(n)
        winner, loser = np.r_[order, winner], np.r_[np.roll(order, 1), loser]
    y = rng.integers(2, size=len(winner))
    return rng.uniform(-2, 2, n).round(1), np.where(y, winner, loser), np.where(y, loser, winner), y


@st.composite
def scored_votes(draw, max_items=5, max_rows=8, ring=False):
    """A tuple (s, i, j, y)."""
    n, rows = draw(st.integers(2, max_items)), draw(st.integers(1, max_rows))
    return random_votes(draw(seeds), n, rows, ring)


def describe_votes(i, j, y=None):
    verbs = {1: "beat", 0: "lost to", 0.5: "tied with", None: "met"}
    outcomes = [None] * len(i) if y is None else y
    told = [f"{a} {verbs[won]} {b}" for a, b, won in zip(i[:MOST_VOTES_SHOWN], j, outcomes)]
    return (", ".join(told) or "no votes") + f", ... {len(i)} votes in all" * (len(i) > len(told))


def describe_scored_votes(s, i, j, y=None):
    return f"scores {show(s)}; {describe_votes(i, j, y)}"
