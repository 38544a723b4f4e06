import pytest

from axiomlab.kit.plain import unpack
from axiomlab.kit.statements import Cell
from axiomlab.sandbox.submission import Submission


def shares(results):
    return {name: result.share for name, result in results.items()}


def first_failure(result):
    return next(claim.failure for claim in result.claims if claim.failure)


FULL = {"total": 1, "shares": 1, "best": 1}


def test_model_answers_get_full_marks_and_no_notes(grade):
    results = grade()
    assert shares(results) == FULL
    assert [(result.status, result.notes, result.clue) for result in results.values()] == [
        ("passed", [], "")
    ] * 3


@pytest.mark.parametrize(
    "body", ["raise NotImplementedError('to do')", "pass", "...", "y = 1; raise NotImplementedError"]
)
def test_a_function_with_no_work_in_it_is_not_started(grade, body):
    result = grade(f"def best(score, n):\n    {body}")["best"]
    assert (result.status, result.share) == ("not_started", 0)


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("while True: pass", "time limit of 1 second"),
        ("while True:\n        try:\n            while True: pass\n        except: pass", "time limit"),
        ("sum(range(10**15))", "time limit"),
        ("while True: score(0)", "time limit"),
        ("import time; time.sleep(3600)", "time limit"),
        ("return best(score, n)", "nested calls"),
        ("import itertools; return list(itertools.permutations(range(13)))", "limit of"),
        ("return np.ones(10**9).sum()", "memory limit of 400 MB"),
    ],
)
def test_a_function_that_meets_a_limit_costs_only_itself(grade, body, limit):
    results = grade(f"def best(score, n):\n    {body}", only=("best", "total", "shares"))
    assert shares(results) == FULL | {"best": 0}
    assert limit in first_failure(results["best"]).problem


@pytest.mark.parametrize(
    ("ending", "says"),
    [
        ("sys.exit()", "SystemExit"),
        ("os._exit(0)", "ended the Python process (exit code 0)"),
        ("ctypes.string_at(0)", "crashed Python"),
        ("raise KeyboardInterrupt", "ended the Python process"),
    ],
)
def test_leaving_the_interpreter_fails_only_that_test(grade, ending, says):
    result = grade(f"""
        import ctypes, os, sys
        def total(x):
            if len(x) > 1:
                {ending}
            return sum(x)
    """)["total"]
    assert result.share == 0.25
    assert says in first_failure(result).problem


@pytest.mark.parametrize(
    "line",
    [
        "1 / 0",
        "assert False",
        "exit()",
        "import os; os._exit(0)",
        "while True: pass",
        "import time; time.sleep(3600)",
        "n = input('How many?')",
        "breakpoint()",
        "import matplotlib.pyplot as plt; plt.plot([1, 2]); plt.show()",
        "open('notes.txt').read()",
    ],
)
def test_demo_code_at_the_top_level_is_noted_and_costs_nothing(grade, line):
    results = grade(before=f"\n{line}\n")
    assert shares(results) == FULL
    [note] = results["best"].notes
    assert note.startswith(f"sums.py, line 2 (`{line}`): ")


@pytest.mark.parametrize("answer", ["from mine import *", "if True:\n    def total(x): return sum(x)"])
def test_an_answer_that_follows_the_stub_is_graded(grade, answer):
    files = {"mine.py": b"def total(x): return sum(x)"}
    assert shares(grade(f"def total(x):\n    raise NotImplementedError\n{answer}", files=files)) == FULL


@pytest.mark.parametrize(("slip", "ending"), [("while True: pass", "time"), ("return 0", "returned")])
def test_a_slip_on_one_late_case_is_found_after_others_have_passed_it(grade, judge, slip, ending):
    last = unpack(judge.examiner("total").exam.cases["test_sum"][-1])["x"].tolist()
    assert grade()["total"].share == 1
    result = grade(f"def total(x):\n    if list(x) == {last}:\n        {slip}\n    return sum(x)")["total"]
    assert (result.share, first_failure(result).ending) == (0.25, ending)
    assert str(last) in first_failure(result).calls[0].paste


def test_code_under_a_main_guard_is_not_run(grade):
    assert grade("if __name__ == '__main__':\n    1 / 0")["total"].notes == []


@pytest.mark.parametrize("package", ["seaborn", "pytest", "msgspec"])
def test_a_missing_package_fails_only_what_uses_it(grade, package):
    results = grade(f"""
        import {package}, math as m
        def best(score, n):
            return {package}.largest(score, n)
        def total(x: {package}.Series):
            return m.fabs(sum(x))
    """)
    assert shares(results) == FULL | {"best": 0}
    assert f"No module named '{package}'" in first_failure(results["best"]).problem


def test_the_permitted_packages_work(grade):
    results = grade(
        """
        def total(x):
            import concurrent.futures, csv, json, logging, pathlib, unittest
            import scipy.integrate, scipy.interpolate, scipy.signal, scipy.stats, numpy.polynomial
            from scipy.optimize import linprog
            with concurrent.futures.ThreadPoolExecutor(2) as pool:
                bounds = [(b, None) for b in [0, *x]]
                return pool.submit(linprog, np.ones(len(bounds)), bounds=bounds).result().fun
    """,
        before="import scipy.signal, scipy.interpolate\n",
        only=["total"],
    )
    assert shares(results) == {"total": 1}


def test_a_syntax_error_costs_one_exercise_and_revives_no_earlier_definition(grade):
    results = grade(
        "def best(score, n):\n    return max(score(i) for i in range(n)\n\ndef unused():\n    pass"
    )
    assert shares(results) == FULL | {"best": 0}
    problem = first_failure(results["best"]).problem
    assert "SyntaxError" in problem and "return max(score(i) for i in range(n)`" in problem


def test_a_syntax_error_in_one_cell_spares_the_others(judge):
    cells = [
        Cell("cell 1", "def best(score, n)\n    return 1"),
        Cell("cell 2", "def total(x): return sum(x)"),
    ]
    best, total = judge.grade(Submission("sums", cells), ["best", "total"])
    assert (best.share, total.share) == (0, 1)
    assert "cell 1, line 1" in first_failure(best).problem


@pytest.mark.parametrize(
    "noise",
    [
        "np.exp(np.array([1e4]))",
        "print('x' * 20_000_000)",
        "import sys; print('é\\udc80', file=sys.stderr)",
        "import os; os.write(1, b'x' * 1_000_000); os.write(2, b'x')",
        "import sys; sys.stdout.buffer.write(b'x')",
        "breakpoint()",
    ],
)
def test_noise_does_not_spoil_a_right_answer(grade, noise):
    assert grade(f"def total(x):\n    {noise}\n    return sum(x)", only=["total"])["total"].share == 1


def test_what_a_failing_function_prints_is_shown_but_cut(grade):
    result = grade("def total(x):\n    print('here', 'x' * 10**6)\n    return 0")["total"]
    assert first_failure(result).printed.startswith("here xxx")
    assert len(first_failure(result).printed) < 1300


@pytest.mark.parametrize("form", ["int({})", "np.float32({})", "np.array({})", "Fraction({})", "Decimal({})"])
def test_any_form_of_a_right_number_is_right(grade, form):
    source = "from fractions import Fraction\nfrom decimal import Decimal\n"
    assert grade(source + "def total(x): return " + form.format("float(sum(x))"))["total"].share == 1


@pytest.mark.parametrize(
    "form", ["list({})", "tuple({})", "[F(v) for v in {}]", "np.array([F(v) for v in {}])"]
)
def test_any_form_of_a_right_array_is_right(grade, form):
    source = "from fractions import Fraction as F\ndef shares(x): return " + form.format("x / x.sum()")
    assert grade(source)["shares"].share == 1


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        ("(x / x.sum())[:, None]", "an array of shape (2, 1); it should be an array of shape (2,)"),
        ("x * np.nan", "NaN"),
        ("print(x / x.sum())", "None"),
        ("(v / x.sum() for v in x)", "generator"),
        ("Anything()", "Anything"),
        ("[Anything()] * len(x)", "not all numbers"),
        ("[str(v / x.sum()) for v in x]", "not all numbers"),
    ],
)
def test_a_wrong_form_fails_and_shows_both_answers(grade, answer, says):
    source = f"class Anything:\n    def __eq__(self, other): return True\ndef shares(x): return {answer}"
    result = grade(source)["shares"]
    failure = first_failure(result)
    assert result.share == 0
    assert says in failure.problem and failure.expected.startswith("[0.") and failure.got


def test_changing_the_arguments_affects_no_other_case(grade):
    assert (
        shares(grade("def shares(x):\n    x /= x.sum()\n    y = x.copy()\n    x[:] = 0\n    return y"))
        == FULL
    )


def test_own_helper_modules_and_data_are_there_to_use(grade):
    files = {"tools/adding.py": b"def add(x): return sum(x)", "one.txt": b"1"}
    source = "from tools.adding import add\ndef total(x): return add(x) * int(open('one.txt').read())"
    assert shares(grade(source, files=files)) == FULL
    assert grade(source)["total"].share == 0, "the next submission must not find them"


def test_own_conftest_tests_and_numpy_have_no_effect(grade):
    names = ["conftest.py", "test_total.py", "numpy.py", "sitecustomize.py", "usercustomize.py", "csv.py"]
    files = dict.fromkeys(names, b"import os; os._exit(0)")
    assert shares(grade("import csv\ndef best(score, n): return 0", files=files)) == FULL | {"best": 0}


def test_a_test_of_no_weight_is_reported_and_changes_no_score(grade):
    result = grade("def total(x): return x[0] + sum(x[1:])")["total"]
    assert (result.status, result.share) == ("passed", 1)
    assert [claim.name for claim in result.claims if claim.failure] == ["test_no_numbers"]


@pytest.mark.parametrize(
    "source", ["np.random.rand()", "np.random.default_rng().random()", "random.random()"]
)
def test_unseeded_randomness_gives_the_same_result_each_time(grade, source):
    code = f"import random\ndef total(x): return {source}"
    assert grade(code)["total"] == grade(code)["total"]


@pytest.mark.parametrize("slip", ["import seaborn", "n = input()", "assert 0", "def spare(:\n    pass"])
@pytest.mark.parametrize("module", ["mine", "tools.mine"])
def test_a_slip_in_a_helper_module_is_noted_and_costs_nothing_else(grade, slip, module):
    files = {f"{module.replace('.', '/')}.py": f"{slip}\ndef add(x): return sum(x)".encode()}
    result = grade(f"from {module} import add\ndef total(x): return add(x)", files=files)["total"]
    assert (result.share, [note.partition(" (")[0] for note in result.notes]) == (1, ["mine.py, line 1"])


@pytest.mark.parametrize("slip", ["while True: pass", "os._exit(0)"])
def test_a_line_that_stops_a_helper_module_costs_nothing_else(grade, slip):
    files = {
        "inner.py": f"import os\n{slip}\nONE = 1".encode(),
        "mine.py": b"from inner import ONE\ndef add(x): return sum(x) * ONE",
    }
    result = grade("from mine import add\ndef total(x): return add(x)", files=files, only=["total"])["total"]
    assert (result.share, [note.partition(" (")[0] for note in result.notes]) == (1, ["inner.py, line 2"])


def test_a_line_is_blamed_for_what_it_does_after_importing_a_helper_module(grade):
    source = (
        "import os\nos._exit(__import__('mine').ONE)\nfrom mine import ONE\ndef total(x): return sum(x) * ONE"
    )
    result = grade(source, files={"mine.py": b"ONE = 1"})["total"]
    assert (result.share, [note[:7] for note in result.notes]) == (1, ["sums.py"])


def test_a_helper_module_that_stops_again_and_again_keeps_its_functions(grade):
    files = {"mine.py": b"import os\n" + b"os._exit(0)\n" * 40 + b"def add(x): return sum(x)"}
    result = grade("from mine import add\ndef total(x): return add(x)", files=files)["total"]
    assert result.share == 1
    assert "used up the time" in result.notes[-1]


def test_a_broken_function_in_a_helper_module_costs_only_its_users(grade):
    files = {"mine.py": b"def best(score, n)\n    return 1\ndef total(x): return sum(x)"}
    results = grade("del best\nfrom mine import best, total", files=files)
    assert shares(results) == FULL | {"best": 0}
    assert "mine.py, line 1 (`def best(score, n)`): SyntaxError" in first_failure(results["best"]).problem
    assert "axiomlab-" not in str(results), "the sandbox's folder differs from run to run"


@pytest.mark.parametrize("setting", ["np.seterr(all='raise')", "warnings.filterwarnings('error')"])
@pytest.mark.parametrize(
    "body",
    [
        "np.log(np.zeros(1))\n    return sum(x)",
        "try:\n        np.log(np.zeros(1))\n    except (FloatingPointError, Warning):\n        return sum(x)",
    ],
)
def test_turning_warnings_into_errors_works_where_they_are_caught_and_harms_nowhere(grade, setting, body):
    assert grade(f"import warnings\n{setting}\ndef total(x):\n    {body}")["total"].share == 1


def test_a_notebooks_display_does_no_harm(grade):
    source = "from IPython.display import display\ndef total(x):\n    display(x)\n    return sum(x)"
    assert grade(source)["total"].share == 1


def test_the_line_that_overwrites_a_function_is_named(grade):
    results = grade("total = total([1, 2])")
    assert shares(results) == FULL | {"total": 0}
    assert "(`total = total([1, 2])`)" in first_failure(results["total"]).problem
