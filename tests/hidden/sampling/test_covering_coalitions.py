from collections import Counter
from itertools import combinations

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from axiomlab.judge.staff import Edit, second_answer
from axiomlab.kit import assert_that, show, weight
from support.basics import seeds
from support.covers import as_cover


@settings(max_examples=15)
@given(size=st.integers(1, 5), groups=st.integers(1, 4), seed=seeds)
@example(size=1, groups=1, seed=0)
@example(size=1, groups=50, seed=0)
def test_even_split(student, size, groups, seed):
    """When the size divides n, the coalitions split the players between them."""
    as_cover(
        student.covering_coalitions(size * groups, size, np.random.default_rng(seed)), size * groups, size
    )


@weight(2)
@given(size=st.integers(2, 7), more=st.integers(1, 8), seed=seeds)
@example(size=49, more=1, seed=0)
def test_any_size(student, size, more, seed):
    """All the coalitions are full, and each player is in one or two of them."""
    as_cover(student.covering_coalitions(size + more, size, np.random.default_rng(seed)), size + more, size)


@weight(2)
def test_no_favourites(student):
    """In 200 covers of five players by pairs, each of the ten pairs appears about 60 times."""
    covers = (student.covering_coalitions(5, 2, np.random.default_rng(seed)) for seed in range(200))
    times = Counter(pair for cover in covers for pair in as_cover(cover, 5, 2))
    # Each count is Binomial(200, 0.3), so a fair method puts one out of range with probability below 1e-6.
    for pair in map(frozenset, combinations(range(5), 2)):
        assert_that(27 <= times[pair] <= 97, f"{show(pair)} appears {times[pair]} times, not 27 to 97.")


MISTAKES = [
    Edit(
        "never_shuffles",
        "rng.permutation(n).tolist()",
        "list(range(n))",
        "You group the players by their numbers, so the same ones always meet. Use `rng` to decide who goes "
        "with whom.",
    ),
    Edit(
        "short_last_coalition",
        "seats + seats",
        "seats",
        "Your last coalition is too small when the size does not divide n. Fill it up with players who "
        "already have a place.",
    ),
    Edit(
        "independent_draws",
        "ring[start : start + size]",
        "rng.choice(n, size, replace=False).tolist()",
        "You draw each coalition on its own, so they overlap and leave players out. Draw once, and share "
        "the players out.",
    ),
]


@second_answer
def by_drawing_from_those_still_missing(n, size, rng):
    missing, cover = set(range(n)), []
    while missing:
        group = set(rng.choice(sorted(missing), min(size, len(missing)), replace=False))
        missing -= group
        while len(group) < size:
            group.add(rng.integers(n))
        cover.append(frozenset(group))
    return cover
