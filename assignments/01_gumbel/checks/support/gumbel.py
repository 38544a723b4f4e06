"""Utilities, noise laws and uniform draws for random utility models."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import Formula, show
from checks.support.basics import seeds, vectors

# Each law is a density and a distribution function.
GUMBEL = Formula("lambda t: np.exp(-t - np.exp(-t))"), Formula("lambda t: np.exp(-np.exp(-t))")
NORMAL = (
    Formula("lambda t: np.exp(-t * t / 2) / np.sqrt(2 * np.pi)"),
    Formula("lambda t: scipy.special.ndtr(t)"),
)
UNIFORM = Formula("lambda t: (np.abs(t) <= 2) / 4"), Formula("lambda t: np.clip((t + 2) / 4, 0, 1)")

# Smooth integrands that vanish at both ends need few points: these give about ten digits.
GRID = np.linspace(-5, 25, 101)

# No power of one of these is a power of another, so Gumbel noise made from them never gives a tie.
_UNIFORMS = np.array([3, 7, 13, 19, 23, 29, 37, 43, 47, 53, 59, 67, 73, 79, 83, 89, 97]) / 100

utilities = vectors()
levels = vectors(max_size=4, low=-1, high=5)
shifts = st.sampled_from([1000.0, -1000.0, 9990.0, -9990.0])


@st.composite
def uniform_draws(draw, zeros=False):
    """Probabilities `p` in twentieths, some of them 0 if asked, and rows `u` of uniform draws."""
    n, rows = draw(st.integers(2, 5)), draw(st.integers(1, 6))
    rng = np.random.default_rng(draw(seeds))
    p = (1 + rng.multinomial(20 - n, rng.dirichlet(np.ones(n)))) / 20
    if zeros:
        p = np.insert(p, rng.integers(n + 1), 0)
    return p, np.array([rng.choice(_UNIFORMS, len(p), replace=False) for _ in range(rows)])


@st.composite
def noisy_utilities(draw):
    """Utilities `v`, and rows of Gumbel noise to add to them."""
    v, rows = draw(utilities), draw(st.integers(1, 4))
    return v, np.random.default_rng(draw(seeds)).gumbel(size=(rows, len(v))).round(1)


def describe_utilities(v):
    return f"utilities {show(v)}"


def describe_levels(v, x):
    return f"utilities {show(v)}; levels {show(x)}"


def describe_draws(p, u):
    return f"probabilities {show(p)}; uniform draws {show(u)}"
