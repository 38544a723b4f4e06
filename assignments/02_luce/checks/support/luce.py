"""Menus, rankings and annotators' answers. Items count from 0, and a ranking lists the best first."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import show
from checks.support.basics import seeds, vectors

scores = vectors(low=-2, high=2)


def _some_items(rng, n, fewest=1):
    return rng.permutation(n)[: rng.integers(fewest, n + 1)].tolist()


@st.composite
def worths_and_menus(draw):
    """Positive worths, and a menu in no particular order."""
    worths = draw(vectors(min_size=2, max_size=6, low=0.1, high=5))
    return worths, _some_items(np.random.default_rng(draw(seeds)), len(worths))


@st.composite
def scores_and_rankings(draw, full=True):
    """Scores, and a ranking of all the items or of some."""
    s = draw(vectors(min_size=3, low=-2, high=2))
    return s, _some_items(np.random.default_rng(draw(seeds)), len(s), len(s) if full else 1)


@st.composite
def linked_pairs(draw):
    """n - 1 pairs `i`, `j` that link n items, in any order, with the chance `p` that `i` wins; and a menu."""
    n, rng = draw(st.integers(2, 6)), np.random.default_rng(draw(seeds))
    items = rng.permutation(n)
    pairs = [rng.permutation([items[k], rng.choice(items[:k][-2:])]) for k in range(1, n)]
    i, j = rng.permutation(pairs).T
    return i, j, rng.integers(1, 10, n - 1) / 10, _some_items(rng, n, 2)


@st.composite
def ranking_data(draw, full=True):
    """Rankings of n items, in which every group of items is sometimes ranked below an outsider; and n."""
    n, rng = draw(st.integers(3, 5)), np.random.default_rng(draw(seeds))
    order = rng.permutation(n).tolist()
    others = [_some_items(rng, n, n if full else 2) for _ in range(draw(st.integers(1, 4)))]
    return [order, *others, order[::-1]], n


@st.composite
def repeated_answers(draw, most_repeats=5):
    """Zeros and ones, with a row for each annotator and a column for each time that they were asked."""
    people, repeats = draw(st.integers(2, 5)), draw(st.integers(2, most_repeats))
    rng = np.random.default_rng(draw(seeds))
    return rng.binomial(1, rng.uniform(0.1, 0.9, (people, 1)), (people, repeats))


def describe_scores(s):
    return f"scores {show(s)}"


def describe_ranking(s, ranking):
    return f"scores {show(s)}; order {' > '.join(map(str, ranking))}"
