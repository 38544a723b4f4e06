import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Formula
from support.basics import seeds
from support.payment_rules import RULES, assert_verdict, payment_rule, tables

check_axioms = once(choicegames.check_axioms)


def game_of_types(n, rng):
    """Players of one type are interchangeable and those of type 0 null, until one worth is disturbed."""
    counts = choicegames.additive_game(rng.choice([0, 1, 1, 5, 5], n)).astype(int)
    v = rng.integers(0, 7, 21)[counts].astype(float)
    v[rng.integers(2**n)] += rng.integers(2)
    return v


@st.composite
def trials(draw):
    rng = np.random.default_rng(draw(seeds))
    n = draw(st.integers(1, 4))
    games = [game_of_types(n, rng) for _ in range(rng.integers(1, 5))]
    return payment_rule(str(rng.choice(list(RULES))), n), games


def with_error(n, player):
    """What each adds alone, less a small fine on one player that is not linear in the game."""
    source = "lambda v: v[2 ** np.arange(n)] - v[0] - (np.arange(n) == player) * v[-1] ** 2 / 1000"
    return Formula(source, n=n, player=player, title=f"what each adds alone, less a fine on player {player}")


TRIALS = trials()
EDGES = [
    (payment_rule("an equal split", 1), tables([1, 3])),
    (payment_rule("an equal split", 2), tables([0, 1, 2, 4], [1, 1, 5, 5])),
    (payment_rule("70% and 30% of an equal split", 2), tables([0, 1, 2, 3], [1, 2, 3, 7])),
    (payment_rule("everything to player 0", 3), tables([0, 0, 0, 6, 0, 6, 0, 6])),
    (payment_rule("everything to player 0", 3), tables([0, 1, 2, 6, 3, 6, 6, 9])),
    (payment_rule("everything to player 0", 3), tables([0, 1, 2, 6, 1, 5, 6, 9])),
    (payment_rule("everything to player 0", 2), tables([0, 1, 2, 4], [0, 1, 1, 4], [0, 0, 1, 4])),
    (payment_rule("an equal split", 2), tables([0, 1, 2, 2], [0, 2, 1, 2])),
    (payment_rule("the square of what each adds alone", 2), tables([0, 1, 2, 3])),
    (payment_rule("the size of what each adds last", 2), tables([0, 1, 2, 3], [0, 1, 1, 1], [0, 2, 1, 1])),
    (with_error(2, 1), tables([0, 1, 1, 2])),
    (with_error(4, 3), tables([0, 1] * 8)),
    (with_error(3, 2), [choicegames.additive_game([1, 3, 0]) ** 2]),
    (with_error(3, 2), [choicegames.additive_game([1, 3, 3]) ** 2]),
    (with_error(4, 3), [choicegames.additive_game([1, 2, 4, 4]) ** 2]),
]


def on_trial(test):
    for case in EDGES:
        test = example(case=case)(test)
    return settings(max_examples=24)(given(case=TRIALS)(test))


def assert_axiom(student, case, axiom):
    assert_verdict(student.check_axioms(*case), axiom, check_axioms(*case)[axiom])


@on_trial
def test_efficiency(student, case):
    """Efficiency holds when the payments add up to v(everyone) - v(nobody) in every listed game."""
    assert_axiom(student, case, "efficiency")


@on_trial
def test_symmetry(student, case):
    """Symmetry holds when every listed game pays its interchangeable players alike."""
    assert_axiom(student, case, "symmetry")


@on_trial
def test_null_player(student, case):
    """The null player axiom holds when every listed game pays its null players 0."""
    assert_axiom(student, case, "null_player")


@on_trial
def test_additivity(student, case):
    """Additivity holds when the sum of any two listed games, equal or not, pays the sum of their payments."""
    assert_axiom(student, case, "additivity")


MISTAKES = [
    Edit(
        "assumes_empty_is_zero",
        "v[-1] - v[0]",
        "v[-1]",
        "You expect the payments to add up to the whole of v(everyone). The players did not earn the "
        "part that the empty coalition already has.",
    ),
    Edit(
        "null_when_alone",
        "all(v[S | 1 << i] == v[S] for S in range(len(v)))",
        "v[1 << i] == v[0]",
        "You call a player null if they add nothing alone. A left glove adds nothing alone either: try "
        "every coalition.",
    ),
    Edit(
        "exact_comparison",
        "< 1e-9",
        "== 0",
        "You compare payments exactly, so rounding error looks like a broken axiom. Allow the stated "
        "tolerance.",
    ),
    Edit(
        "distinct_games_only",
        "combinations_with_replacement(paid, 2)",
        "combinations(paid, 2)",
        "You try additivity only on two different games. The sum of a game with itself counts too.",
    ),
]


EQUIVALENT = {
    "return all(v[S ^ 1 << i] == v[S] for S in range(len(v)))": "It compares the same pairs, each twice.",
    "return all(v[S ^ 1 << i] == v[S | 1 << j] for S in range(len(v)) if not S & (1 << i | 1 << j))": (
        "S lacks the player, so ^ adds them as | does."
    ),
    "return all(v[S | 1 << i] == v[S ^ 1 << j] for S in range(len(v)) if not S & (1 << i | 1 << j))": (
        "S lacks the player, so ^ adds them as | does."
    ),
    "return all(v[S | 1 << i] == v[S | 1 << j] for S in range(len(v)) if not S & (1 << i ^ 1 << j))": (
        "The two bits differ."
    ),
    "return np.abs(a - b).max() <= 1e-9": (
        "It differs only at a gap of exactly 1e-9, which rounding would decide."
    ),
    "n = len(games[ -1]).bit_length() - 1": "All the games have one length.",
}


@second_answer
def by_collecting_breaches(rule, games):
    size = len(games[0])
    players = range(size.bit_length() - 1)
    gaps = {"null_player": [0], "symmetry": [0], "additivity": [], "efficiency": []}
    for v in games:
        pay = rule(v)
        gaps["efficiency"].append(sum(pay) + v[0] - v[-1])
        for i in players:
            if all(v[S] == v[S ^ 2**i] for S in range(size)):
                gaps["null_player"].append(pay[i])
            for j in range(i):
                both = 2**i + 2**j
                if all(v[S] == v[S ^ both] for S in range(size) if S & both == 2**i):
                    gaps["symmetry"].append(pay[i] - pay[j])
        for w in games:
            gaps["additivity"].extend(rule(v + w) - pay - rule(w))
    return {axiom: np.abs(found).max() < 1e-9 for axiom, found in gaps.items()}
