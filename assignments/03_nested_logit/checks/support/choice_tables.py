"""Choice tables: `p[S, j]` is P(j | S), where menu S has index sum(1 << i for i in S)."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import as_array, assert_that, show
from checks.support.basics import seeds
from checks.support.games import members


def on_menu(n):
    """Which entries of a table of n items have j in S."""
    return (np.arange(2**n)[:, None] >> np.arange(n) & 1).astype(bool)


def even_table(n, changes=None):
    """Every menu shared equally, but for those in `changes`, such as {(0, 1): [0.6, 0.4]}."""
    p = on_menu(n) / np.maximum(on_menu(n).sum(axis=1, keepdims=True), 1)
    for menu, shares in (changes or {}).items():
        p[sum(1 << j for j in menu), list(menu)] = shares
    return p


@st.composite
def any_tables(draw, min_items=2, max_items=4):
    """Shares in twentieths, with no link between one menu and the next."""
    n = draw(st.integers(min_items, max_items))
    rng = np.random.default_rng(draw(seeds))
    return np.array([rng.multinomial(20, row) / 20 if row.any() else row for row in even_table(n)])


@st.composite
def crowds(draw, min_items=1, max_items=4):
    """A few rankings, best first, and their weights in twentieths. Some repeat or have weight 0."""
    n, m = draw(st.integers(min_items, max_items)), draw(st.integers(1, 7))
    rng = np.random.default_rng(draw(seeds))
    return np.array([rng.permutation(n) for _ in range(m)]), rng.multinomial(20, np.ones(m) / m) / 20


@st.composite
def attribute_menus(draw, min_items=1, max_items=5):
    """Attributes on a coarse grid, so that ties are common, and the two strengths of a model."""
    n, d = draw(st.integers(min_items, max_items)), draw(st.integers(1, 3))
    rng = np.random.default_rng(draw(seeds))
    return rng.integers(0, 5, (n, d)) / 4, *(rng.integers(1, 7, 2) / 2).tolist()


def describe_table(p):
    n = p.shape[1]
    menus = sorted((S for S in range(len(p)) if S.bit_count() > 1), key=int.bit_count)
    rows = [f"{show(members(S))} splits {show(p[S, sorted(members(S))].round(4))}" for S in menus[:11]]
    return "; ".join([f"{n} item{'s' * (n != 1)}", *rows, *["..."] * (len(menus) > 11)])


def describe_crowd(rankings, weights):
    rows = [f"{show(w)} rank {' > '.join(map(str, r))}" for r, w in zip(rankings[:8], weights)]
    return "; ".join([*rows, *["..."] * (len(rankings) > 8)])


def ask_every_menu(shares_on, n):
    """The table of the answers `shares_on(items)`, each checked to be a list of probabilities."""
    p = np.zeros((2**n, n))
    for S in range(1, 2**n):
        items = sorted(members(S))
        shares = as_array(shares_on(items), len(items))
        valid = shares.min() > -1e-8 and abs(shares.sum() - 1) < 1e-5
        assert_that(valid, "Your shares should be non-negative and sum to 1.", got=shares)
        p[S, items] = shares.clip(0) / shares.clip(0).sum()
    return p


def assert_random_utility(violations, polynomials):
    """Fail if a violation (j, S, k, rise) of regularity, or a negative polynomial, exceeds rounding."""
    for j, S, k, rise in violations:
        assert_that(rise < 1e-5, f"Adding item {k} to {show(members(S))} raises your share of item {j}.")
    assert_that(polynomials.min() > -1e-5, f"Your shares have a polynomial of {show(polynomials.min())}.")
