import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.basics import vectors

airport_shapley = once(choicegames.airport_shapley)

COSTS = vectors(max_size=6, low=0, high=9)


@once
def value_of_the_table(costs):
    return choicegames.shapley_value(choicegames.airport_game(costs))


@weight(3)
@given(costs=COSTS)
@example(costs=np.array([2.5]))
@example(costs=np.array([4.0, 1, 2]))
def test_definition(student, costs):
    """The fees are the Shapley value of the game in which a coalition pays its largest cost."""
    assert_close(student.airport_shapley(costs), value_of_the_table(costs))


@given(costs=COSTS)
def test_efficiency(student, costs):
    """The fees add up to the cost of the longest runway."""
    fees = as_array(student.airport_shapley(costs), len(costs))
    assert_close(fees.sum(), costs.max(), what="the sum of your fees")


def test_symmetry_and_null_player(student):
    """Equal costs pay equal fees, a cost of 0 pays nothing, and costs may be integers."""
    assert_close(student.airport_shapley(np.array([5, 0, 2, 5, 2])), [2, 0, 0.5, 2, 0.5])


@weight(3)
def test_three_hundred_players(student):
    """Three hundred players are charged within the time limit."""
    costs = np.random.default_rng(300).uniform(0, 900, 300).round(1)
    assert_close(student.airport_shapley(costs), airport_shapley(costs))


MISTAKES = [
    Edit(
        "leaves_sorted",
        "return fees",
        "return np.sort(fees)",
        "Your fees are in sorted order. Give each one back to the player whose cost it came from.",
    ),
    Edit(
        "sorts_twice",
        "return fees",
        "return np.sort(fees)[np.argsort(costs)]",
        "You undo the sort by applying it again. The sorting indices say where each sorted entry came "
        "from, so they are the places to write to, not to read from.",
    ),
    Edit(
        "one_user_too_many",
        "(n - k)",
        "(n - k + 1)",
        "You split each stretch among one player too many. The formula counts k from 1; where does "
        "your loop start?",
    ),
    Edit(
        "integer_fees",
        "np.zeros(n)",
        "np.zeros_like(costs)",
        "Your fees are cut down to whole numbers when the costs are integers. Check the dtype of the "
        "array that you fill.",
    ),
]


@second_answer
def by_distinct_lengths(costs):
    fee, built, paid = {}, 0, 0
    for cost in sorted(set(costs)):
        paid += (cost - built) / sum(other >= cost for other in costs)
        fee[cost], built = paid, cost
    return [fee[cost] for cost in costs]
