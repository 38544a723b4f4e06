import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.games import games, player_count

marginal_vector = once(choicegames.marginal_vector)


@st.composite
def arrivals(draw):
    v = draw(games())
    return v, np.array(draw(st.permutations(range(player_count(v)))))


ARRIVALS = arrivals()


@weight(4)
@given(case=ARRIVALS)
@example(case=(np.array([1, 0.5, 2, 4, 3, 2.5, 7, 6]), np.array([1, 2, 0])))
def test_definition(student, case):
    """Entry i is the worth just after player i arrives, minus the worth just before."""
    assert_close(student.marginal_vector(*case), marginal_vector(*case))


@given(case=ARRIVALS)
def test_efficiency(student, case):
    """The gains add up to v(everyone) - v(nobody)."""
    v, order = case
    gains = as_array(student.marginal_vector(v, order), len(order))
    assert_close(gains.sum(), v[-1] - v[0], what="the sum of your gains")


def test_duplicates(student):
    """Of ten owners of the same records, only the first to arrive gains anything."""
    v = np.minimum(np.arange(2.0**10), 1) * 6
    assert_close(student.marginal_vector(v, np.roll(np.arange(10), 3)), np.eye(10)[7] * 6)


MISTAKES = [
    Edit(
        "indexed_by_position",
        "return gains",
        "return gains[order]",
        "You list the gains in order of arrival. Entry i belongs to player i, whenever they arrive.",
    ),
    Edit(
        "order_read_as_positions",
        "for i in order:",
        "for i in np.argsort(order):",
        "You read order[i] as the position of player i. It is the player who arrives at step i.",
    ),
    Edit(
        "assumes_empty_is_zero",
        "- v[S]",
        "- (v[S] if S else 0)",
        "You credit the first player with their whole worth. What was the score before anyone arrived?",
    ),
    Edit(
        "forgets_earlier_arrivals",
        "S |= 1 << i",
        "S = 1 << i",
        "You remember only the latest arrival. Each player joins everyone who came before.",
    ),
]


EQUIVALENT = {
    "gains[i] = v[S ^ 1 << i] - v[S]": "S lacks the player, so ^ adds them as | does.",
}


@second_answer
def by_finding_each_place(v, order):
    queue = order.tolist()
    ahead = [sum(2**j for j in queue[: queue.index(i)]) for i in range(len(queue))]
    return [v[S + 2**i] - v[S] for i, S in enumerate(ahead)]
