import subprocess
import sys
from itertools import combinations, product

import numpy as np
import pytest

import choicegames as cg


def test_printed_orders():
    by_size = [S for size in range(1, 5) for S in combinations(range(4), size)]
    orders = {
        "size": by_size,
        "dictionary": sorted(by_size),
        "binary": sorted(by_size, key=cg.coalition_index),
    }
    for order, coalitions in orders.items():
        listed = [cg.coalition_index(S) for S in coalitions]
        assert cg.game_to_list(np.arange(16), order).tolist() == listed
        assert cg.game_from_list(listed, order).tolist() == list(range(16))


@pytest.mark.parametrize("n", [1, 4, 5])
def test_tabulating_calls_each_coalition_once(n):
    calls = []
    v = cg.game_from_utility(lambda S: calls.append(S) or cg.coalition_index(S), n)
    assert v.tolist() == list(range(2**n))
    assert calls == [cg.coalition_members(index) for index in range(2**n)]


def test_properties_follow_their_definitions():
    rng, seen = np.random.default_rng(0), set()
    pairs = list(product(range(16), repeat=2))
    for _ in range(200):
        v = cg.game_from_dividends([0, *rng.choice([-1, 0, 1, 2], 15, p=[0.1, 0.3, 0.3, 0.3])])
        expected = (
            all(v[S | T] >= v[S] for S, T in pairs),
            all(v[S | T] >= v[S] + v[T] for S, T in pairs if not S & T),
            all(v[S | T] + v[S & T] >= v[S] + v[T] for S, T in pairs),
        )
        tiny = v * 1e-11
        assert (cg.is_monotone(tiny), cg.is_superadditive(tiny), cg.is_convex(tiny)) == expected
        seen.add(expected)
    assert len(seen) >= 5


@pytest.mark.parametrize("pair", [(0, 1), (0, 11), (9, 10)])
def test_one_bad_pair_among_twelve_players_is_found(pair):
    v = cg.additive_game(np.ones(12)) ** 2
    assert cg.is_superadditive(v)
    v[cg.coalition_index(pair)] = 1.9
    assert not cg.is_superadditive(v)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cg.shapley_value([1, 2, 3]), "length 2\\*\\*n.*omit the empty"),
        (lambda: cg.shapley_value(np.zeros(6)), "got length 6"),
        (lambda: cg.shapley_value(np.zeros(0)), "empty"),
        (lambda: cg.shapley_value([0]), "got length 1"),
        (lambda: cg.shapley_value(np.zeros((2, 2))), "1-dimensional"),
        (lambda: cg.shapley_value(np.array([0, 1, np.nan, 2])), r"v\[2\] is nan"),
        (lambda: cg.shapley_value(len), "game_from_utility"),
        (lambda: cg.semivalue([0, 1, 1, 3], [1, 1]), "sum to 1"),
        (lambda: cg.semivalue([0, 1, 1, 3], [1]), "one entry for each size"),
        (lambda: cg.beta_shapley([0, 1], 0, 1), "alpha must be positive"),
        (lambda: cg.banzhaf_value([0, 1, -1, 0], normalise=True), "sum to 0"),
        (lambda: cg.marginal_vector([0, 1, 1, 3], [1, 1]), "must arrange"),
        (lambda: cg.nucleolus([1, 1, 1, 3]), "empty coalition"),
        (lambda: cg.nucleolus([0, 2, 2, 3]), "no imputation"),
        (lambda: cg.nucleolus([0, 2e-9, 2e-9, 3e-9]), "no imputation"),
        (lambda: cg.core_point([0, 1, np.inf, 3]), "finite"),
        (lambda: cg.in_core([0, 1, 1, 3], [1, 1, 1]), "each of the 2 players"),
        (lambda: cg.core_vertices(np.zeros(2**9)), "limited to 8"),
        (lambda: cg.game_from_utility(len, 40), "memory"),
        (lambda: cg.game_from_utility(len, 10**12), "memory"),
        (lambda: cg.game_from_utility(lambda S: None, 2), r"gave None for \[\]"),
        (lambda: cg.game_from_list([1, 2, 3], "lexical"), "order must be"),
        (lambda: cg.game_from_list([0, 1, 2, 3], "size"), "2\\*\\*n - 1"),
        (lambda: cg.game_from_dict({(1, 2): 1}, 2), "from 0 to 1"),
        (lambda: cg.game_from_dict({(0, 1): 1, (1, 0): 2}, 2), "twice"),
        (lambda: cg.remove_players([0, 1], [0]), "must stay"),
        (lambda: cg.airport_shapley([1, -1]), "non-negative"),
        (lambda: cg.airport_game(np.ones(50)), "memory"),
        (lambda: cg.talmud_rule(10, [1, 2]), "must not exceed"),
        (lambda: cg.voting_shapley([0.5, 0.5], 1), "whole numbers"),
        (lambda: cg.voting_shapley([10**12, 10**12 + 1], 10**12), "memory"),
        (lambda: cg.check_axioms(lambda v: [1], [[0, 1, 1, 3]]), "rule's answer"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_importing_loads_no_solver():
    code = "import sys, choicegames; print({'scipy.optimize', 'scipy.spatial', 'sklearn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
