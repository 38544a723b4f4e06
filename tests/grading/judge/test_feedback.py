from functools import cache

import msgspec
import numpy as np
import pytest

from axiomlab.judge.served import model_answers, served
from axiomlab.judge.slips import general_slip
from axiomlab.kit.outcome import NoAnswer, Outcome
from axiomlab.kit.plain import unpack
from axiomlab.kit.student import Call
from axiomlab.sandbox.session import Session


def first_failure(result):
    return next(claim.failure for claim in result.claims if claim.failure)


def test_a_failure_gives_the_smallest_input_both_answers_and_a_line_to_paste(grade, judge):
    result = grade("def total(x): return sum(x[:3])")["total"]
    failure = first_failure(result)
    [call] = failure.calls
    x = eval(call.paste, {"np": np, "total": lambda x: x})
    sizes = [len(unpack(case)["x"]) for case in judge.examiner("total").exam.cases["test_sum"]]
    assert len(x) == min(size for size in sizes if size > 3)
    assert (float(failure.expected), float(failure.got)) == (x.sum(), x[:3].sum())
    assert call.given.startswith("the amounts [")
    assert result.claims[0].claim == "The answer is the sum."


def test_a_traceback_holds_only_the_students_lines(grade):
    result = grade("def inner(x):\n    return np.reshape(x, (7, 7))\ndef total(x):\n    return inner(x)")[
        "total"
    ]
    assert [line.split("\n  ")[1] for line in first_failure(result).trace] == [
        "return inner(x)",
        "return np.reshape(x, (7, 7))",
    ]
    assert b"secret_oracle" not in msgspec.json.encode(result)


def test_calls_are_counted_on_the_judges_side(grade):
    result = grade("""
        def best(score, n):
            scores = [score(i % n) for i in range(2 * n)]
            score.calls = []
            return max(scores)
    """)["best"]
    assert result.share == 0.5
    assert (first_failure(result).expected, first_failure(result).got) == ("2", "4")


def test_a_function_kept_from_an_earlier_case_is_no_way_round_the_count(grade):
    result = grade("""
        kept = []
        def best(score, n):
            kept.append(score)
            kept[0](0), kept[len(kept) // 2](0), kept[max(len(kept) - 2, 0)](0)
            return max(map(score, range(n)))
    """)["best"]
    assert result.share == 0.5


def test_misusing_a_given_function_is_the_students_error(grade):
    result = grade("def best(score, n): return score('first')")["best"]
    assert (result.status, result.share) == ("failing", 0)


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        ("def total(x): return x.sum() - x[0]", "skips_first"),
        ("def total(x): return sum(x) / len(x)", "averages"),
        (
            "def best(f, n): s = [*map(f, range(n))]; return min(s) if min(s) == max(s) or f(0) else 0",
            "smallest",
        ),
        ("def total(x): return -sum(x)", "sign"),
        ("def total(x): return sum(x) / 2", "factor"),
        ("def shares(x): return x[::-1] / x.sum()", "order"),
        ("def total(x): return sum(x) - x[-1]", ""),
        ("def total(x): return sum(x[1:]) if len(x) < 4 else 1", ""),
        ("def total(x): return undefined", ""),
    ],
)
def test_a_clue_is_given_only_when_every_case_agrees(grade, source, mistake):
    name = source[4:].partition("(")[0]
    result = grade(source, only=[name])[name]
    assert (result.status, result.mistake, bool(result.clue)) == ("failing", mistake, bool(mistake))


@pytest.mark.parametrize(
    "wrong", ["def total(x): return max(x)", "def total(x): return 1 / 0", "def total(x) 1"]
)
def test_a_wrong_prerequisite_costs_only_itself(grade, wrong):
    results = grade(wrong)
    assert results["total"].status == "failing"
    assert (results["shares"].share, results["shares"].followed_through) == (1, ["total"])


def test_a_prerequisite_is_replaced_where_it_is_defined(grade):
    files = {"parts.py": b"def total(x): return 2\ndef divide(x): return x / total(x)"}
    results = grade("from parts import total, divide\ndef shares(x): return divide(x)", files=files)
    assert (results["total"].share, results["shares"].share) == (0, 1)


def test_a_served_prerequisite_moves_the_generator_on(grade):
    assert grade("def roll(rng): return 4", only=["roll_twice"])["roll_twice"].share == 1


@pytest.mark.parametrize("body", ["raise NotImplementedError", "pass"])
def test_an_unstarted_prerequisite_unlocks_nothing(grade, body):
    result = grade(f"def total(x):\n    {body}")["shares"]
    assert (result.status, result.share, result.followed_through) == ("failing", 0, [])


def test_follow_through_does_not_excuse_a_second_slip(grade):
    result = grade("def total(x): return 2\ndef shares(x): return x * total(x)")["shares"]
    assert (result.share, result.followed_through) == (0, [])


def test_a_served_prerequisite_earns_nothing_for_itself_and_shows_no_source(grade):
    results = grade("""
        def total(x): return 2
        def shares(x):
            try:
                total(None)
            except TypeError as error:
                print(error, error.__dict__, vars(total))
            return x / total(x) if len(x) < 5 else np.ones(5) / 5
    """)
    assert (results["total"].share, results["shares"].share) == (0, 0.25)
    assert "not iterable" in first_failure(results["shares"]).printed
    assert b"for entry in x" not in msgspec.json.encode(results)


@pytest.mark.parametrize(
    "source",
    [
        "import math\ndef total(x): return math.fsum(x)",
        "from math import fsum as add\ndef total(x): return add(x)",
        "from math import fsum as total",
        "def total(x):\n    from math import fsum\n    return fsum(x) if len(x) == 1 else sum(x)",
        "import math\ndef total(x): return np.apply_along_axis(math.fsum, 0, x)",
        "def total(x):\n    from scipy import stats\n    return stats.tmean(x) * len(x)",
    ],
)
def test_an_off_limits_call_fails_the_whole_exercise_and_no_other(grade, source):
    results = grade(source)
    assert (results["total"].share, results["shares"].share) == (0, 1)
    assert "is off limits" in first_failure(results["total"]).problem


def test_naming_an_off_limits_function_or_a_librarys_own_use_of_it_is_allowed(grade):
    source = """
        import math, statistics
        print(math.fsum([1, 2]))
        def total(x):
            "Not math.fsum."
            return statistics.mean([sum(x)])
    """
    assert grade(source)["total"].share == 1


def test_follow_through_covers_any_earlier_exercise_that_the_student_uses(grade):
    results = grade("""
        def total(x): return 2
        def shares(x): return x
        def same(value): return total([value])
        def best(score, n): return max(same(score(i)) for i in range(n))
    """)
    assert (results["best"].share, results["best"].followed_through) == (1, ["total"])


def test_a_later_exercise_is_never_served(grade):
    result = grade("def shares(x): return x\ndef total(x): return x[0] / shares(x)[0]")["total"]
    assert (result.status, result.followed_through) == ("failing", [])


@pytest.mark.parametrize("call", ["total(amounts=x)", "total(x, False)", "total(list(x))"])
def test_a_served_prerequisite_can_be_called_as_the_students_own_could(grade, call):
    results = grade(f"def total(amounts, loud=True): return 2\ndef shares(x): return x / {call}")
    assert results["shares"].share == 1


@pytest.mark.parametrize(
    ("argument", "error", "passes_some", "slip"),
    [
        (np.array([-1e4]), "ZeroDivisionError", True, "overflow"),
        (np.array([1e4]), "OverflowError", False, ""),
        (5000, "OverflowError", True, ""),
    ],
)
def test_overflow_is_blamed_only_if_large_floats_alone_go_wrong(argument, error, passes_some, slip):
    ours = Call("f", (argument,), {}, Outcome("raised", error_types=[error, "ArithmeticError"]))
    theirs = Call("f", (argument,), {}, Outcome("returned", 1.0))
    assert general_slip([[(ours, theirs)]], passes_some)[0] == slip


def test_a_served_prerequisite_that_has_met_a_limit_gets_no_fresh_allowance(judge):
    total = judge.course.exercise("total")
    with Session(judge.sandbox, model_answers(judge.course, ["total"])) as staff:
        call = served(cache(staff.remote), total, set())
        assert call([1, 2]) == 3
        staff.close()
        with pytest.raises(NoAnswer):
            call([1, 2])
