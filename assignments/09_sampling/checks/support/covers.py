"""Checks a list of coalitions that is meant to reach every player."""

from collections import Counter

from checks.kit import as_ints, as_tuple, assert_that, show


def as_cover(got, n, size):
    """`got` as frozensets: as few as possible, of the right size, with each player in one or two."""
    cover = []
    for part in as_tuple(got, -(-n // size)):
        listed = list(part) if isinstance(part, set | frozenset) else part
        coalition = frozenset(as_ints(listed, (None,), below=n, what="one of your coalitions").tolist())
        assert_that(len(coalition) == size, f"{show(coalition)} should have {size} different members.")
        cover.append(coalition)
    times = Counter(i for coalition in cover for i in coalition)
    for i in range(n):
        assert_that(times[i] in (1, 2), f"Player {i} is in {times[i]} of your coalitions, not one or two.")
    return cover
