import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight

MATCHES = st.lists(st.integers(0, 1), min_size=1, max_size=7).map(np.array)


@once
def value_of_the_table(matches, k):
    utility = choicegames.knn_utility(np.arange(len(matches)), matches, [0], [1], k)
    return choicegames.banzhaf_value(choicegames.game_from_utility(utility, len(matches)))


def expected_score(matches, k, chances):
    """The mean worth of a coalition that holds each row independently with its own chance."""
    present, score = np.eye(k)[0], 0  # the probabilities of 0 to k - 1 members so far
    for match, chance in zip(matches, chances):
        score += match * chance * present.sum() / k
        present = (1 - chance) * present + chance * np.r_[0, present[:-1]]
    return score


@once
def value_by_conditioning(matches, k):
    halves = np.eye(len(matches)) / 2
    return [expected_score(matches, k, 0.5 + h) - expected_score(matches, k, 0.5 - h) for h in halves]


@weight(3)
@given(matches=MATCHES, k=st.integers(1, 4))
@example(matches=np.array([1]), k=1)
@example(matches=np.array([1, 0, 1, 1, 0]), k=2)
def test_definition(student, matches, k):
    """Each value is the row's marginal contribution, averaged over all coalitions of the others."""
    assert_close(student.knn_banzhaf_sorted(matches, k), value_of_the_table(matches, k))


def test_fewer_rows_than_k(student):
    """When k exceeds n nobody is pushed out, so a right row is worth 1 / k and a wrong one 0."""
    assert_close(student.knn_banzhaf_sorted(np.array([1, 0, 1]), 5), [0.2, 0, 0.2])


@weight(3)
def test_eighty_rows(student):
    """Eighty rows are valued within the time limit, with no overflow."""
    matches = np.random.default_rng(80).integers(0, 2, 80)
    assert_close(student.knn_banzhaf_sorted(matches, 32), value_by_conditioning(matches, 32))


MISTAKES = [
    Edit(
        "nobody_pushed_out",
        " - pushed_out",
        "",
        "You count what a row brings, but not what the row that it pushes out of the k nearest had brought.",
    ),
    Edit(
        "farther_row_always_present",
        "2**far",
        "2 ** (far - 1)",
        "You take away twice too much. A row can be pushed out only if it is in the coalition itself.",
    ),
    Edit(
        "counts_the_newcomer",
        "comb(far - 1, k - 1) / 2**far",
        "comb(far, k - 1) / 2 ** (far + 1)",
        "You toss a coin for the joining row too, as one of those nearer than the row pushed out. It is "
        "not in the coalition yet.",
    ),
    Edit(
        "not_divided_by_k",
        "pushed_out) / k",
        "pushed_out)",
        "Your values are k times too large. The score is the number of right labels divided by k.",
    ),
]


@second_answer
def by_expected_scores_with_and_without(matches, k):
    def expected_score(row, present):
        law, score = np.zeros(len(matches) + 1), 0.0
        law[0] = 1
        for j, match in enumerate(matches):
            chance = present if j == row else 0.5
            score += chance * match * law[:k].sum() / k
            law = (1 - chance) * law + chance * np.append(0, law[:-1])
        return score

    return [expected_score(row, 1) - expected_score(row, 0) for row in range(len(matches))]
