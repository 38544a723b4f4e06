from hypothesis import strategies as st

from axiomlab.kit import show
from support.sizes import MOST_WORKERS

wages = st.lists(st.integers(1, 9), min_size=1, max_size=MOST_WORKERS)


def describe_wages(w):
    return f"wages {show(w)}"
