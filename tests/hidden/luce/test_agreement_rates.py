from itertools import combinations

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.luce import repeated_answers

tables = repeated_answers()


@once
def rates(answers):
    observed = choicegames.observed_agreement(answers)
    return observed.within, observed.between, observed.taste_variance


@weight(2)
@given(answers=tables)
def test_within(student, answers):
    """The first rate is the agreement between two different answers of one annotator."""
    within = as_array(student.agreement_rates(answers), 3)[0]
    assert_close(within, rates(answers)[0], what="your rate within annotators")


@weight(2)
@given(answers=tables)
def test_between(student, answers):
    """The second rate is the agreement between any answers of two different annotators."""
    between = as_array(student.agreement_rates(answers), 3)[1]
    assert_close(between, rates(answers)[1], what="your rate between annotators")


@given(answers=tables)
@example(answers=np.array([[0, 1], [1, 0]]))
def test_variance(student, answers):
    """The variance of tastes is half the gap between the two rates, even when that is negative."""
    variance = as_array(student.agreement_rates(answers), 3)[2]
    assert_close(variance, rates(answers)[2], what="your variance")


@settings(max_examples=10)
@given(answers=tables)
@example(answers=np.ones((3, 2), dtype=int))
def test_fixed_tastes(student, answers):
    """If nobody ever changes their answer, the estimate is the sample variance of those answers."""
    variance = answers[:, 0].var(ddof=1)
    assert_close(student.agreement_rates(answers[:, [0, 0, 0]]), [1, 1 - 2 * variance, variance])


MISTAKES = [
    Edit(
        "answer_agrees_with_itself",
        "np.mean(ones * (ones - 1) + zeros * (zeros - 1)) / (repeats * (repeats - 1))",
        "np.mean(ones**2 + zeros**2) / repeats**2",
        "Your rate within annotators pairs each answer with itself, which always agrees. Count only pairs "
        "of two different answers.",
    ),
    Edit(
        "neighbours_only",
        "np.mean(ones * (ones - 1) + zeros * (zeros - 1)) / (repeats * (repeats - 1))",
        "np.mean(answers[:, 1:] == answers[:, :-1])",
        "You compare each answer only with the next one. Every pair of an annotator's answers counts.",
    ),
    Edit(
        "pooled_rate",
        "matches / (people * (people - 1) * repeats**2)",
        "answers.mean() ** 2 + (1 - answers.mean()) ** 2",
        "You put the overall share into p² + (1 - p)², which also counts pairs from one annotator. Use only "
        "pairs from different rows.",
    ),
    Edit(
        "same_column_only",
        "matches / (people * (people - 1) * repeats**2)",
        "np.mean((answers[:, None] == answers)[~np.eye(people, dtype=bool)])",
        "You compare two annotators only at the same asking. Every answer of one is paired with every "
        "answer of the other.",
    ),
]


@second_answer
def by_visiting_every_pair(answers):
    entries = [(row, x) for row, given in enumerate(answers.tolist()) for x in given]
    agree, pairs = [0, 0], [0, 0]
    for (row, x), (other, y) in combinations(entries, 2):
        pairs[row != other] += 1
        agree[row != other] += x == y
    within, between = agree[0] / pairs[0], agree[1] / pairs[1]
    return within, between, (within - between) / 2
