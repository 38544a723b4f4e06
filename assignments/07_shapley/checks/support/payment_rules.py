"""Rules that turn a game into payments, and the verdicts of the four axioms on them."""

import numpy as np

from checks.kit import Formula, as_bool, assert_that, show

AXIOMS = ("efficiency", "symmetry", "null_player", "additivity")

RULES = {
    "an equal split": "np.full(n, (v[-1] - v[0]) / n)",
    "everything to player 0": "(np.arange(n) == 0) * (v[-1] - v[0])",
    "what each adds alone": "v[2 ** np.arange(n)] - v[0]",
    "what each adds last": "v[-1] - v[-1 - 2 ** np.arange(n)]",
    "the square of what each adds alone": "(v[2 ** np.arange(n)] - v[0]) ** 2",
    "the size of what each adds last": "np.abs(v[-1] - v[-1 - 2 ** np.arange(n)])",
    "a flat fee": "np.ones(n)",
    "70% and 30% of an equal split": "np.full(n, (v[-1] - v[0]) / n * 0.7 + (v[-1] - v[0]) / n * 0.3)",
}


def payment_rule(title, n):
    return Formula(f"lambda v: {RULES[title]}", n=n, title=title)


def tables(*worths):
    return [np.array(v, dtype=float) for v in worths]


def assert_verdict(got, axiom, expected):
    has_keys = isinstance(got, dict) and set(got) == set(AXIOMS)
    assert_that(has_keys, "Your answer should be a dict with these keys.", expected=AXIOMS, got=show(got))
    verdict = as_bool(got[axiom], what=f"your verdict on {axiom}")
    truth = "These games show no breach of" if expected else "These games show that the rule breaks"
    assert_that(verdict == expected, f"{truth} {axiom}.", expected=expected, got=verdict)
