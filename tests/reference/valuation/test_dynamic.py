from itertools import combinations, permutations, product

import numpy as np
import pytest
from numpy.testing import assert_allclose

import choicegames as cg


def all_orders(n):
    return list(permutations(range(n)))


def value_without(v, leaving):
    return cg.shapley_value(cg.remove_players(v, leaving))


@pytest.mark.parametrize("n", [1, 2, 4])
def test_every_addition_is_unbiased(counted_game, n):
    game = counted_game(n + 1)
    old = cg.remove_players(game.v, [n])
    orders, slots = zip(*product(all_orders(n), range(n + 1)))
    left = cg.pivot_left(game, orders, slots)
    assert_allclose([left, cg.pivot_left(old, all_orders(n))], [cg.beta_shapley(old, 2, 1) / 2] * 2)
    assert_allclose(cg.pivot_add(game, left, all_orders(n + 1)), game.shapley)
    assert_allclose(
        cg.pivot_add_same(game, orders, slots, cg.prefix_worths(old, orders)).values, game.shapley
    )
    assert_allclose(cg.delta_add(game, cg.shapley_value(old), all_orders(n)), game.shapley)


def test_repeated_additions_stay_unbiased(counted_game):
    game = counted_game(5)
    terms = cg.pivot_terms(game, all_orders(2))
    for n in (3, 4, 5):
        terms = cg.pivot_add_terms(game, terms, all_orders(n))
    assert_allclose(terms.sum(axis=1), game.shapley)


def test_the_pivot_evaluates_only_from_the_newcomer_on(counted_game):
    game, orders, slots = counted_game(6), cg.sample_orders(4, 5, 0), np.arange(5)
    update = cg.pivot_add_same(game, orders, slots, cg.prefix_worths(game.v, orders))
    assert all(4 in S for S in game.calls)
    assert len(game.calls) == (4 - slots).sum() + 1
    update = cg.pivot_add_same(game, update.orders, slots[::-1], update.prefixes)
    assert_allclose(update.values, cg.permutation_shapley(game, update.orders))
    game.calls.clear()
    cg.pivot_add(game, np.zeros(5), [[0, 1, 2, 5, 3, 4]])
    assert sorted(map(len, game.calls)) == [3, 4, 5, 6]


def test_delta_costs_totals_and_reversal(counted_game):
    game, orders, old = counted_game(5), cg.sample_orders(4, 3, 0), np.arange(4.0)
    new = cg.delta_add(game, old, orders)
    assert len(game.calls) == 2 * 3 * 3 + 4
    assert_allclose(new.sum() - old.sum(), game.v[31] - game.v[15])
    game.calls.clear()
    assert_allclose(cg.delta_add(game, old, orders, cg.prefix_worths(game.v, orders)), new)
    assert len(game.calls) == 3 * 3 + 2
    assert_allclose(cg.delta_delete(game, new, 4, orders), old, atol=1e-12)


@pytest.mark.parametrize("n", [2, 3, 5])
def test_every_deletion_gives_the_value_of_the_smaller_game(counted_game, n):
    game = counted_game(n)
    yn, nn = cg.yn_arrays(game.v)
    for p in range(n):
        orders = list(permutations(set(range(n)) - {p}))
        assert_allclose(cg.delta_delete(game, game.shapley, p, orders), value_without(game.v, [p]))
        assert_allclose(cg.yn_delete(yn, nn, p), value_without(game.v, [p]))
    arrays, prefixes = cg.ynn_arrays(game.v, n - 1), cg.prefix_worths(game, all_orders(n))
    for leaving in (Q for d in range(1, n) for Q in combinations(range(n), d)):
        assert_allclose(cg.ynn_delete(*arrays, leaving), value_without(game.v, leaving))
        assert_allclose(cg.sampled_delete(all_orders(n), prefixes, leaving), value_without(game.v, leaving))


def test_one_stored_order_is_unbiased_for_a_deletion(counted_game):
    game = counted_game(4)
    runs = [cg.sampled_delete([order], cg.prefix_worths(game, [order]), {0, 2}) for order in all_orders(4)]
    assert_allclose(np.mean(runs, axis=0), value_without(game.v, [0, 2]))


def test_yn_arrays_follow_their_definition(counted_game):
    v = counted_game(4).v
    expected = np.zeros((2, 4, 4, 5))
    for S, i, j in product(range(16), range(4), range(4)):
        if not S >> j & 1:
            expected[1 - (S >> i & 1), i, j, S.bit_count()] += v[S]
    assert_allclose(cg.yn_arrays(v), expected)


def test_deleting_from_a_table_too_large_for_one_chunk(counted_game):
    v = counted_game(15).v
    assert_allclose(cg.ynn_delete(*cg.ynn_arrays(v, 2), [14, 3]), value_without(v, [3, 14]))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cg.yn_delete(*cg.yn_arrays([0, 1, 2, 4]), 2), "between 0 and 1"),
        (lambda: cg.yn_delete(*cg.yn_arrays([0, 1]), 0), "must stay"),
        (lambda: cg.yn_delete(np.zeros((2, 2, 2)), np.zeros((2, 2, 2)), 0), "shape"),
        (lambda: cg.yn_delete(np.full((2, 2, 3), np.nan), np.zeros((2, 2, 3)), 0), "finite"),
        (lambda: cg.ynn_delete(*cg.yn_arrays(np.arange(8)), [0, 1]), "2 are leaving"),
        (lambda: cg.ynn_arrays(np.zeros(2**12), 9), "memory"),
        (lambda: cg.pivot_left(len, [[0, 1]], [3]), "from 0 to 2"),
        (lambda: cg.pivot_add(len, [1, 1], [[0, 1]]), "must list 3 players"),
        (lambda: cg.pivot_add_same(len, [[0, 1]], [0], [[0, 1]]), r"shape \(1, 3\)"),
        (lambda: cg.delta_add([0, 1, 2, 4], [1, 2], [[0, 1]]), "has 2 players"),
        (lambda: cg.delta_delete(len, [1, 1, 1], 0, [[0, 1]]), "must arrange"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
