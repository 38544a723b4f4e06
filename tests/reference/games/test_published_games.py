"""Figures from the literature. Each test says where its figure was read, or that it was only recomputed."""

from itertools import permutations

import numpy as np
import pytest
from numpy.testing import assert_allclose

import choicegames as cg


def by_size(*worths):
    return cg.game_from_list(worths, "size")


def close(got, expected, atol=1e-9):
    assert_allclose(got, expected, rtol=0, atol=atol)


@pytest.mark.parametrize(
    ("estate", "table", "awards", "shapley"),
    [
        (100, [0, 0, 0, 0, 0, 0, 100], [100 / 3] * 3, [100 / 3] * 3),
        (200, [0, 0, 0, 0, 0, 100, 200], [50, 75, 75], [100 / 3, 250 / 3, 250 / 3]),
        (300, [0, 0, 0, 0, 100, 200, 300], [50, 100, 150], [50, 100, 150]),
    ],
)
def test_talmud(estate, table, awards, shapley):
    """Aumann and Maschler (1985), as quoted by the Rust crate coopgame. The Shapley values are our own."""
    v = cg.bankruptcy_game(estate, [100, 200, 300])
    close(v, by_size(*table))
    close(cg.nucleolus(v), awards)
    close(cg.talmud_rule(estate, [100, 200, 300]), awards)
    close(cg.shapley_value(v), shapley)


def test_un_security_council():
    """The Shapley-Shubik index is widely quoted (Felsenthal and Machover, 1998). The rest is our own."""
    weights = [7] * 5 + [1] * 10
    v = cg.voting_game(weights, 39)
    for index in (cg.voting_shapley(weights, 39), cg.shapley_value(v)):
        close(index, [421 / 2145] * 5 + [4 / 2145] * 10)
    assert cg.voting_swings(weights, 39).tolist() == [848] * 5 + [84] * 10
    for index in (cg.voting_banzhaf(weights, 39, normalise=True), cg.banzhaf_value(v, normalise=True)):
        close(index, [106 / 635] * 5 + [21 / 1270] * 10)


def test_eec_council_of_1958():
    """Banzhaf index: The Britannica Guide to Statistics and Probability, p. 194. The rest is our own."""
    weights = [4, 4, 4, 2, 2, 1]
    v = cg.voting_game(weights, 12)
    for index in (cg.voting_banzhaf(weights, 12, normalise=True), cg.banzhaf_value(v, normalise=True)):
        close(index, [5 / 21] * 3 + [1 / 7] * 2 + [0])
    close(cg.voting_shapley(weights, 12), [7 / 30] * 3 + [3 / 20] * 2 + [0])
    assert cg.voting_swings(weights, 12).tolist() == [10, 10, 10, 6, 6, 0]
    assert cg.null_players(v) == [5]


def test_tennessee_valley_costs():
    """Straffin and Heaney (1981), as quoted by the R package CoopGame. The least-core value is our own."""
    c = by_size(163520, 140826, 250096, 301607, 378821, 367370, 412584)
    charges = [116234, 93540, 202810]
    close(cg.shapley_value(c), [117829, 100756.5, 193998.5])
    close(cg.nucleolus(c, cost=True), charges, 1e-6)
    close(-cg.nucleolus(-c), charges, 1e-6)
    close(c[[1, 2, 4]] - cg.nucleolus(cg.savings_game(c)), charges, 1e-6)
    close(cg.least_core(c, cost=True).epsilon, -47286, 1e-6)
    assert cg.in_core(c, cg.core_point(c, cost=True), cost=True)
    assert cg.kohlberg_test(c, charges, cost=True)


def test_lemaire_insurance_game():
    """Guajardo and Jörnsten (2015) via A. Churkin's Julia code; Lemaire's rows via the crate coopgame."""
    v = by_size(46125, 17437.5, 5812.5, 69187.5, 53812.5, 30750, 90000)
    close(cg.nucleolus(v), [52687.5, 24468.75, 12843.75], 1e-6)
    close(cg.shapley_value(v), [51750, 25875, 12375], 1e-6)
    misprinted = [52687.5, 24937.5, 12375]
    close(cg.excesses(v, misprinted)[1:-1].max(), cg.least_core(v).epsilon, 1e-6)
    assert not cg.kohlberg_test(v, misprinted)


def test_prenucleolus_can_differ():
    """Peleg and Sudhölter (2007), Example 5.5.12, as quoted by CoopGame. The last two figures are our own."""
    v = by_size(0, 0, 0, 10, 0, 0, 2)
    close(cg.prenucleolus(v), [3, 3, -4])
    close(cg.nucleolus(v), [1, 1, 0])
    close(cg.least_core(v).epsilon, 4)
    assert not cg.kohlberg_test(v, [3, 3, -4])
    assert not cg.kohlberg_test(v, [1, 1, 0], pre=True)


def test_gambarelli_game():
    """The Banzhaf values are from Gambarelli (2011), as quoted by CoopGame. The rest is our own."""
    v = by_size(0, 0, 0, 1, 2, 1, 3)
    close(cg.banzhaf_value(v), [5 / 4, 3 / 4, 5 / 4])
    close(cg.banzhaf_value(v, normalise=True), [15 / 13, 9 / 13, 15 / 13])
    close(cg.shapley_value(v), [7 / 6, 2 / 3, 7 / 6])
    close(cg.beta_shapley(v, 4, 1), [8 / 15, 1 / 3, 8 / 15])
    close(cg.leave_one_out_value(v), [2, 1, 2])
    close(cg.nucleolus(v), [5 / 4, 1 / 2, 5 / 4])
    close(np.unique(cg.excesses(v, cg.nucleolus(v))[1:-1].round(9))[-2:], [-3 / 4, -1 / 2])
    close(cg.core_vertices(v), [[0, 1, 2], [1, 0, 2], [2, 0, 1], [2, 1, 0]])
    close(cg.least_core(v).epsilon, -1 / 2)
    close(cg.core_vertices(v + by_size(*[0.5] * 6, 0)), [[1, 1 / 2, 3 / 2], [3 / 2, 1 / 2, 1]])
    assert cg.is_convex(v)


def test_majority_game():
    """Worked by hand."""
    v = by_size(0, 0, 0, 1, 1, 1, 1)
    assert not cg.is_convex(v)
    assert cg.core_point(v) is None
    assert cg.core_vertices(v).shape == (0, 3)
    close(cg.empty_core_certificate(v), by_size(0, 0, 0, 0.5, 0.5, 0.5, 0))
    close(cg.least_core(v).epsilon, 1 / 3)
    close([cg.least_core(v).x, cg.nucleolus(v), cg.shapley_value(v)], 1 / 3)
    close(cg.banzhaf_value(v), 1 / 2)
    close(cg.beta_shapley(v, 4, 1), 4 / 15)
    close(cg.leave_one_out_value(v), 0)
    close(cg.nucleolus(v + by_size(0, 0, 0, 1, 2, 1, 3)), [5 / 3, 2 / 3, 5 / 3])


def test_glove_game():
    """Worked by hand."""
    v = by_size(0, 0, 0, 1, 1, 0, 1)
    close(cg.core_vertices(v), [[1, 0, 0]])
    close(cg.shapley_value(v), [2 / 3, 1 / 6, 1 / 6])
    assert not cg.in_core(v, cg.shapley_value(v))


def test_three_patients():
    """The marginal vectors are Table III of Zhang et al. (ICDE 2023). The game is rebuilt from them."""
    v = by_size(5, 6, 3, 12, 10, 13, 20)
    printed = [[5, 7, 8], [5, 10, 5], [6, 6, 8], [7, 6, 7], [7, 10, 3], [7, 10, 3]]
    close([cg.marginal_vector(v, order) for order in permutations(range(3))], printed)
    close(cg.shapley_value(cg.remove_players(v, [2])), [11 / 2, 13 / 2])
    close(cg.shapley_value(v), [37 / 6, 49 / 6, 17 / 3])


def test_birmingham_airport():
    """Inputs: Littlechild and Thompson (1977) via the R package AirportProblems. Charges are our own."""
    movements = [42, 9555, 288, 303, 151, 1315, 505, 1128, 151, 112, 22]
    costs = [65899, 76725, 95200, 97200, 97436, 98142, 102496, 104849, 113322, 115440, 117676]
    charges = [4.8555113469, 5.6556591666, 10.3034579087, 10.8459043421, 10.9156442948, 11.134017323]
    charges += [13.4040903157, 15.0693415542, 44.7991661156, 60.6051362648, 162.2414999012]
    close(cg.airport_shapley(costs, movements), charges)
    close(cg.airport_shapley(np.repeat(costs, movements)), np.repeat(charges, movements))
    close(cg.airport_shapley([1, 2, 4]), [1 / 3, 5 / 6, 17 / 6])
