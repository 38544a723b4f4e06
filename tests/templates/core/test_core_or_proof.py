from itertools import product

import numpy as np
import pytest

from axiomlab.audit.templates import instances
from axiomlab.course.marking import mark, share
from axiomlab.course.problems import as_typed

PROPER = [frozenset(s) for s in ({0}, {1}, {2}, {0, 1}, {0, 2}, {1, 2})]
MEMBERS = np.array([[i in s for i in range(3)] for s in PROPER], dtype=int)
HALVES = np.array(list(product([0, 0.5, 1], repeat=6)))
BALANCED = HALVES[(HALVES @ MEMBERS == 1).all(axis=1)]


@pytest.fixture(scope="module")
def games():
    return [
        (np.array([p.given["worth"][s] for s in PROPER]), p.given["worth"][frozenset(range(3))], p.blanks)
        for p in instances(__file__, 80)
    ]


def allocations(whole, steps):
    """Every split of `whole` into non-negative multiples of 1/steps."""
    a, b = np.triu_indices(whole * steps + 1)
    return np.column_stack([a, b - a, whole * steps - b]) / steps


def test_the_least_core_value_agrees_with_a_grid_search(games):
    for worths, whole, (point, proof, value) in games:
        # Singles are worth at least 1 and the value is at most 1, so no optimum pays below 0.
        least = (worths - allocations(whole, 6) @ MEMBERS.T).max(axis=1).min()
        assert value.answer == pytest.approx(least)
        assert (point.answer == "empty") == (proof.answer != "none") == (least > 0)
    assert 0.3 < np.mean([blanks[0].answer == "empty" for *_, blanks in games]) < 0.7


def test_exactly_the_core_points_are_accepted(games):
    for worths, whole, (point, *_) in games:
        if point.answer != "empty":
            assert sum(point.answer) == pytest.approx(whole)
            assert (MEMBERS @ point.answer >= worths).all()
            assert not point.is_right(tuple(np.add(point.answer, 0.01)))
        for x in allocations(whole, 1):
            assert point.is_right(tuple(x)) == (MEMBERS @ x >= worths).all()


def test_exactly_the_proofs_are_accepted(games):
    mixtures = [(a + 2 * b) / 3 for a in BALANCED for b in BALANCED]
    for worths, whole, (_, proof, _) in games:
        if proof.answer != "none":
            assert proof.answer @ MEMBERS == pytest.approx([1, 1, 1])
            assert min(proof.answer) >= 0 and proof.answer @ worths > whole
        for weights in mixtures:
            if abs(gap := weights @ worths - whole) > 1e-9:
                assert proof.is_right(tuple(weights.round(3))) == (gap > 0)
        assert not proof.is_right((-1.0, -1.0, -1.0, 1.0, 1.0, 1.0))
        assert not proof.is_right((0.0, 0.0, 0.0, 0.6, 0.6, 0.6))


def test_only_a_point_or_a_proof_earns_the_marks_for_it():
    for problem in instances(__file__, 20):
        assert share(mark(problem, "(a) empty\n(b) none")) == 0
        point, proof, _ = (as_typed(blank.answer) for blank in problem.blanks)
        assert share(mark(problem, f"(a) {point}\n(b) {proof}")) == 0.5
