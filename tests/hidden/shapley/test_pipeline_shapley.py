import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.basics import seeds, vectors


@st.composite
def pipelines(draw):
    costs = draw(vectors(max_size=6, low=0, high=9))
    return costs, np.random.default_rng(draw(seeds)).integers(-1, np.arange(len(costs)))


PIPELINES = pipelines()


def routes(parent):
    """Entry [i, k] says whether stage k is on the route of player i."""
    on_route = np.eye(len(parent), dtype=bool)
    for i in np.flatnonzero(parent >= 0):
        on_route[i] |= on_route[parent[i]]
    return on_route


@once
def value_of_the_table(costs, parent):
    on_route = routes(parent)
    v = choicegames.game_from_utility(lambda S: costs @ on_route[list(S)].any(axis=0), len(costs))
    return choicegames.shapley_value(v)


@once
def equal_shares(costs, parent):
    on_route = routes(parent)
    return on_route @ (costs / on_route.sum(axis=0))


@weight(4)
@given(case=PIPELINES)
@example(case=(np.array([2.5]), np.array([-1])))
@example(case=(np.array([8.0, 3, 0, 1, 2]), np.array([-1, 0, 1, -1, 2])))
def test_definition(student, case):
    """The fees are the Shapley value of the game in which a coalition pays once for each stage it needs."""
    assert_close(student.pipeline_shapley(*case), value_of_the_table(*case))


@given(case=PIPELINES)
def test_efficiency(student, case):
    """The fees add up to the cost of all the stages."""
    costs, parent = case
    fees = as_array(student.pipeline_shapley(costs, parent), len(costs))
    assert_close(fees.sum(), costs.sum(), what="the sum of your fees")


@weight(3)
def test_three_hundred_players(student):
    """Three hundred players are charged within the time limit."""
    rng = np.random.default_rng(300)
    case = rng.uniform(0, 9, 300).round(1), rng.integers(-1, np.arange(300))
    assert_close(student.pipeline_shapley(*case), equal_shares(*case))


MISTAKES = [
    Edit(
        "counts_children_only",
        "+= users[i]",
        "+= 1",
        "You count only a stage's owner and its direct children as its users. Their children need it too.",
    ),
    Edit(
        "pays_own_stage_only",
        "return fees",
        "return costs / users",
        "Each player pays a share of their own stage only. They also use every stage on the way to it.",
    ),
    Edit(
        "pays_parent_only",
        "+= fees[parent[i]]",
        "+= costs[parent[i]] / users[parent[i]]",
        "Each player pays for their own stage and its parent, and no further. Follow the route all the "
        "way to the raw data.",
    ),
    Edit(
        "minus_one_as_index",
        "np.flatnonzero(parent >= 0)",
        "range(1, len(costs))",
        "You take stage 0 to be the only one that reads the raw data. Any parent may be -1, which as an "
        "index means the last stage.",
    ),
]


@second_answer
def by_listing_every_route(costs, parent):
    routes = []
    for stage, feeder in enumerate(parent):
        routes.append({stage} | (routes[feeder] if feeder >= 0 else set()))
    users = [sum(k in route for route in routes) for k in range(len(costs))]
    return [sum(costs[k] / users[k] for k in route) for route in routes]
