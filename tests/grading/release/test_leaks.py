import pytest

from axiomlab.course import Course
from axiomlab.errors import Refusal
from axiomlab.release import parts_of, student_files
from axiomlab.release.leaks import refuse_leaks
from axiomlab.release.notebook import notebook

INTRO, SUPPORT = "solutions/pay/intro.md", "tests/public/support/sizes.py"
LOOP = "# for position in range(len(w)):\n#   running_total_of_wages=running_total_of_wages+w[position]"
HIDDEN_TEST = '''def test_definition(student, w):
    """The bill is the sum of the wages."""
    assert_close(student.wage_bill(w), sum(w))'''


def release_with(course, path, text):
    with (course / path).open("a") as file:
        file.write(f"\n{text}\n")
    return student_files(Course(course).assignment("pay"))


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        (SUPPORT, LOOP, "sizes.py would hold part of the answer to `wage_bill`"),
        ("solutions/pay/wage_bill.py", LOOP, "pay.py would hold part of the answer"),
        (INTRO, "`w = np.asarray(w)`\n`return w / wage_bill(w.astype(float))`", "the answer to `pay_shares`"),
        (
            INTRO,
            "Give two points for taking the common denominator\nout of the sum, and two more for naming "
            "what is left as the bill.",
            "the rubric of `why_shares_sum`",
        ),
        (INTRO, "You leave out the first worker's wage.", "a clue of `wage_bill`"),
        (SUPPORT, HIDDEN_TEST, "the hidden test `test_definition`"),
        (
            SUPPORT,
            "def oracle(w):\n    first_half, second_half = w[: len(w) // 2], w[len(w) // 2 :]\n"
            "    return sum(first_half) + sum(second_half)",
            "`by_halves` from test_wage_bill.py",
        ),
        ("solutions/pay/data/wages.csv", "918273645546372819", "wages.csv would hold the seed"),
        (SUPPORT, "import math, choicegames as cg", "an import of staff code"),
        (SUPPORT, "from axiomlab.judge.staff import once", "an import of staff code"),
        (SUPPORT, "from solutions.pay.wage_bill import wage_bill", "an import of staff code"),
        ("solutions/pay/experiment.py", "from choicegames.games import core", "an import of staff code"),
        (INTRO, "### BEGIN SOLUTION\nIt is 3.\n### END SOLUTION", "a marker"),
        (INTRO, "### begin solution\nIt is 3.", "unbalanced"),
        ("solutions/pay/wage_bill.py", "### BEGIN SOLUTION", "unbalanced"),
        ("solutions/pay/why_shares_sum.md", "### END SOLUTION", "unbalanced"),
    ],
)
def test_staff_text_is_refused(course, path, text, message):
    with pytest.raises(Refusal, match=message):
        release_with(course, path, text)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (SUPPORT, "def each(w):\n    w = np.asarray(w)\n    for position in range(len(w)):\n        yield w"),
        (INTRO, r"The claim is $\sum_i w_i / B = 1$."),
        (INTRO, "We import solutions from game theory, and learn from solutions that fail."),
    ],
)
def test_common_lines_raise_no_alarm(course, path, text):
    assert any(text.encode() in content for content in release_with(course, path, text).values())


def test_the_answer_to_another_assignment_is_refused(course):
    model = (course / "solutions/pay/wage_bill.py").read_text()
    other = model.replace("wage_bill", "tax_bill").replace("wages", "taxes")
    (course / "solutions/pay/tax_bill.py").write_text(other)
    with pytest.raises(Refusal, match="the answer to `tax_bill`"):
        release_with(course, SUPPORT, Course(course).exercise("tax_bill").answer)


def test_the_notebooks_payload_is_searched(pay):
    packed = notebook(pay, parts_of(pay), {"checks/extra.py": LOOP.encode()})
    with pytest.raises(Refusal, match=r"pay\.ipynb/checks/extra\.py would hold part of the answer"):
        refuse_leaks(pay, {"pay.ipynb": packed.encode()})
