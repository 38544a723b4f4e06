from checks.kit import show
from checks.support.games import describe_game
from checks.support.payment_rules import AXIOMS, assert_verdict, payment_rule, tables


def describe(rule, games):
    lines = [f"game: {describe_game(v)}; the rule pays {show(rule(v))}" for v in games]
    return "\n".join([f"rule: {rule.constants['title']}", *lines])


def assert_breaks_only(got, *broken):
    for axiom in AXIOMS:
        assert_verdict(got, axiom, axiom not in broken)


def test_equal_split(student):
    """An equal split pays null players and breaks no other axiom, whatever its rounding error."""
    got = student.check_axioms(payment_rule("an equal split", 2), tables([1, 5, 1, 5]))
    assert_breaks_only(got, "null_player")
    got = student.check_axioms(payment_rule("70% and 30% of an equal split", 2), tables([0, 1, 2, 3]))
    assert_breaks_only(got)


def test_every_coalition_counts(student):
    """A player who adds nothing alone need not be null, and two who add the same alone may still differ."""
    gloves = tables([0, 0, 0, 6, 0, 6, 0, 6])
    assert_breaks_only(student.check_axioms(payment_rule("everything to player 0", 3), gloves))


def test_every_game_counts(student):
    """One game is enough to break an axiom, wherever it stands in the list."""
    games = tables([0, 1, 2, 4], [0, 1, 1, 4], [0, 2, 1, 4])
    assert_breaks_only(student.check_axioms(payment_rule("everything to player 0", 2), games), "symmetry")


def test_game_with_itself(student):
    """Doubling a game shows that paying squares is not additive."""
    rule = payment_rule("the square of what each adds alone", 2)
    assert_breaks_only(student.check_axioms(rule, tables([0, 1, 2, 3])), "efficiency", "additivity")
