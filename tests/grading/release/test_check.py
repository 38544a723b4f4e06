import re
import zipfile

import pytest


def statuses(done):
    return dict(re.findall(r"^ +\d+  (\w+) +(passed|failing|not started)", done.stdout, re.MULTILINE))


def handed_in(desk):
    with zipfile.ZipFile(desk.folder / "pay_submission.zip") as archive:
        return set(archive.namelist())


def test_stubs_are_not_started(desk):
    done = desk.check()
    assert (statuses(done), done.returncode) == ({"wage_bill": "not started", "pay_shares": "not started"}, 1)
    assert "Next: 1. wage_bill" in done.stdout


def test_right_answers_pass_whatever_lies_beside_them(desk):
    for name in ("numpy.py", "random.py", "json.py"):
        (desk.folder / name).write_text("raise SystemExit('shadowed')")
    desk.answer("read_wages()\nprint('x' * 10**6)\nimport os; os.write(1, b'{\"noise')\n")
    done = desk.check()
    assert (statuses(done), done.returncode) == ({"wage_bill": "passed", "pay_shares": "passed"}, 0)
    assert "public checks. Hidden tests remain" in done.stdout
    assert "line" not in done.stdout


def test_a_failure_shows_the_claim_the_input_and_both_answers(desk):
    desk.answer("def wage_bill(w):\n    print('\\x1b[2Jhello')\n    return w[0]\n")
    report = desk.check("1").stdout
    assert "FAILED wage_bill: Wages of 1 and 2 cost 3.\n  Input     wages [1, 2]\n" in report
    assert "  Expected  3\n  Yours     1\n" in report
    assert "  Printed   \\x1b[2Jhello\n  Rerun     wage_bill([1, 2])" in report
    assert "0 of 2 public checks passed" in report


def test_a_traceback_holds_only_the_students_lines(desk):
    (desk.folder / "helper.py").write_text("def add(w):\n    import pytest\n")
    desk.answer("import helper\ndef wage_bill(w):\n    return helper.add(w)\n")
    places = re.findall(r"(\w+\.py), line \d+, in (\w+)", desk.check("wage_bill").stdout)
    assert set(places) == {("pay.py", "wage_bill"), ("helper.py", "add")}


def test_an_off_limits_call_fails_only_its_exercise(desk):
    desk.answer("from math import fsum as add\ndef wage_bill(w):\n    return add(w)\n")
    done = desk.check()
    assert statuses(done) == {"wage_bill": "failing", "pay_shares": "passed"}
    assert "`math.fsum` is off limits" in done.stdout


def test_the_checks_own_calls_are_not_held_against_the_student(desk):
    with (desk.folder / "checks/test_wage_bill.py").open("a") as tests:
        tests.write(
            "import math\n"
            "def test_lent_function(student):\n"
            "    'The check adds for itself, before and during a call.'\n"
            "    bill = math.fsum([1, 2])\n"
            "    assert_close(student.apply(lambda w: math.fsum(w), [1, 2]), bill)\n"
        )
    desk.answer("def apply(function, w):\n    return function(w)\n")
    assert "3 of 3 public checks passed" in desk.check("wage_bill").stdout


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (
            "while True:\n        try:\n            while True: pass\n        except: pass",
            "ran past the time limit",
        ),
        ("return sum(range(10**15))", "ran past the time limit"),
        ("import os; os._exit(0)", "ended the Python process"),
    ],
)
def test_a_function_that_never_returns_is_stopped_and_named(desk, body, problem):
    desk.answer(f"def wage_bill(w):\n    {body}\ndef pay_shares(w):\n    return np.divide(w, sum(w))\n")
    done = desk.check()
    assert statuses(done) == {"wage_bill": "failing", "pay_shares": "passed"}
    assert f"Input     wages [1, 2]\n  Problem   `wage_bill` {problem}" in done.stdout
    assert bool(re.search(r"Where +pay.py, line \d+, in wage_bill", done.stdout)) == ("time" in problem)


def test_top_level_trouble_is_noted_and_costs_nothing(desk):
    desk.answer("while True: pass\ninput()\nimport pytest, math\nraise SystemExit\ndef spare(:\n")
    done = desk.check()
    assert statuses(done) == {"wage_bill": "passed", "pay_shares": "passed"}
    for note in (
        "(`while True: pass`): It was left out, because it ran past",
        "(`input()`): EOFError",
        "No module named 'pytest' in the grader",
        "(`raise SystemExit`)",
        "(`def spare(:`): SyntaxError",
    ):
        assert note in done.stdout


def test_a_slow_first_import_is_not_taken_for_a_loop(desk, tmp_path):
    (tmp_path / "pylab.py").write_text("import time; time.sleep(3.2); plot = print")
    desk.answer(f"import sys; sys.path.insert(0, {str(tmp_path)!r})\nfrom pylab import plot\nplot()\n")
    done = desk.check("wage_bill")
    assert (done.returncode, "line" in done.stdout) == (0, False)


def test_hints_come_a_step_at_a_time_on_any_console(desk):
    first = desk.check("--hint", "wage_bill").stdout
    assert first == "Hint 1 of 2: Keep a running total.\nAsk again for the next step.\n"
    assert "sigma w >= 0 and lambda plays" in desk.check("--hint", "wage_bill", encoding="cp1252").stdout
    assert "Σ w ≥ 0 and λ plays" in desk.check("--hint", "wage_bill", encoding="gbk").stdout


def test_bad_input_gets_a_plain_message(desk):
    done = desk.check("wage_bil")
    assert (done.returncode, "Did you mean `wage_bill`?" in done.stdout) == (2, True)
    (desk.folder / "pay.py").write_bytes("# 工资\n".encode("gbk"))
    assert "Save it as UTF-8" in desk.check().stdout


def test_submit_takes_the_module_its_helpers_and_the_answers(desk):
    (desk.folder / "tools").mkdir()
    (desk.folder / "tools/adding.py").write_text("from deeper import add")
    (desk.folder / "deeper.py").write_text("add = sum")
    (desk.folder / "scratch.py").write_text("unused = 1")
    (desk.folder / "pay.ipynb").write_text('{"cells": [')
    desk.answer("def wage_bill(w):\n    from tools.adding import add\n    return add(w)\n")
    done = desk.check("--submit", encoding="cp1252")
    assert statuses(done) == {"wage_bill": "passed", "pay_shares": "passed"}
    assert handed_in(desk) == {"pay.py", "tools/adding.py", "deeper.py", "answers.md"}
    assert "`why_shares_sum` has no answer" in done.stdout
    assert "pay.ipynb cannot be read" in done.stdout


def test_submit_takes_the_notebook_if_the_work_is_there(desk):
    desk.answer_in_notebook(
        "%matplotlib inline\n!ls\nrest = (7\n% 2)", "%%bash\nls -l /", written="Take out $1/B$."
    )
    done = desk.check("--submit")
    assert statuses(done) == {"wage_bill": "passed", "pay_shares": "passed"}
    assert handed_in(desk) == {"pay.ipynb", "answers.md"}
    assert "  - " not in done.stdout


def test_submit_keeps_answers_written_in_the_notebook_beside_the_module(desk):
    notebook = desk.folder / "pay.ipynb"
    notebook.write_bytes(notebook.read_bytes().replace(b"*Your answer here.*", b"Take out the bill."))
    desk.answer()
    assert "Warnings" not in desk.check("--submit").stdout
    assert handed_in(desk) == {"pay.py", "pay.ipynb", "answers.md"}


def test_submit_does_not_guess_between_two_pieces_of_work(desk):
    desk.answer_in_notebook(written="Take out $1/B$.")
    desk.answer("def pay_shares(w):\n    pass\n")
    assert "--submit --file pay" in desk.check("--submit").stdout
    assert not (desk.folder / "pay_submission.zip").exists()
    report = desk.check("--submit", "--file", "pay.py").stdout
    assert handed_in(desk) == {"pay.py", "answers.md"}
    assert "`pay_shares` is not started." in report
    assert "`why_shares_sum` is answered only in pay.ipynb" in report


def test_a_failure_that_may_come_from_an_earlier_exercise_says_so(desk):
    desk.answer("def wage_bill(w):\n    return 7\n")
    assert re.search(r"pay_shares +failing .*uses wage_bill\)", desk.check().stdout)
    assert "It uses `wage_bill`, which has not passed." in desk.check("pay_shares").stdout
    desk.answer("def wage_bill(w):\n    return 7\ndef pay_shares(w):\n    return w\n")
    assert "uses" not in desk.check().stdout


def test_helper_modules_and_warnings_behave_as_in_the_grader(desk):
    (desk.folder / "helper.py").write_text("input()\ndef add(w): return sum(w)")
    desk.answer(
        "import helper\nnp.seterr(all='raise')\ndef wage_bill(w):\n"
        "    try: np.log(0)\n    except FloatingPointError: return helper.add(w)\n"
    )
    done = desk.check()
    assert (done.returncode, "helper.py, line 1 (`input()`)" in done.stdout) == (0, True)


def test_submit_takes_named_data_and_pictures_and_reads_a_retyped_heading(desk):
    (desk.folder / "own").mkdir()
    for name in ("own/rates.csv", "proof.png", "unused.csv"):
        (desk.folder / name).write_text("1")
    (desk.folder / "answers.md").write_text("**Why shares sum**\nSee ![this](proof.png).")
    desk.answer("rate = open('own/rates.csv').read()\n")
    assert "Warnings" not in desk.check("--submit").stdout
    assert handed_in(desk) == {"pay.py", "answers.md", "own/rates.csv", "proof.png"}


def test_the_experiment_needs_only_what_the_students_code_uses(desk):
    desk.answer("def wage_bill(w):\n    pass\n")
    assert "First write `wage_bill`." in desk.python(desk.folder / "experiment.py").stderr
    desk.answer("def wage_bill(w):\n    pass\ndef pay_shares(w):\n    return np.divide(w, sum(w))\n")
    assert desk.python(desk.folder / "experiment.py").returncode == 0


def test_a_line_that_hangs_in_a_helper_module_costs_nothing_else(desk):
    (desk.folder / "mine.py").write_text("while True: pass\ndef add(x): return sum(x)")
    desk.answer("from mine import add\ndef wage_bill(wages): return add(wages)\n")
    done = desk.check("wage_bill")
    assert done.returncode == 0
    assert "mine.py, line 1 (`while True: pass`): It was left out" in " ".join(done.stdout.split())
