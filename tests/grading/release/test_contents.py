import ast
import json
import subprocess
import sys

import nbformat
import pytest

from axiomlab.course import Course
from axiomlab.errors import Refusal
from axiomlab.release import Part, parts_of, solution_files, student_files
from axiomlab.release.archive import zipped


def test_a_release_holds_what_is_listed_and_no_more(course):
    for stray in ("solutions/pay/notes.txt", "solutions/pay/data/.DS_Store", "tests/public/pay/scratch.py"):
        (course / stray).write_text("private")
    files = student_files(Course(course).assignment("pay"))
    assert {path for path in files if not path.startswith("checks/kit/")} == {
        *("README.md", "handout.html", "pay.py", "pay.ipynb", "answers.md", "experiment.py", "wages.csv"),
        *("check.py", "requirements.txt", "pytest.ini"),
        *("checks/__init__.py", "checks/conftest.py", "checks/outline.json"),
        *("checks/test_wage_bill.py", "checks/test_pay_shares.py"),
        *("checks/support/__init__.py", "checks/support/wages.py", "checks/support/sizes.py"),
    }


def test_bytes_depend_on_neither_place_nor_hash_seed(course, files, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    command = [
        sys.executable,
        "-c",
        "from axiomlab.cli import main; main()",
        "release",
        "pay",
        "--out",
        "a.zip",
    ]
    subprocess.run(command, check=True, capture_output=True)
    assert (course / "a.zip").read_bytes() == zipped({f"01_pay/{path}": data for path, data in files.items()})


def test_module_has_stubs_helpers_and_rules_but_no_matplotlib(files):
    module = files["pay.py"].decode()
    names = [node.name for node in ast.parse(module).body if isinstance(node, ast.FunctionDef)]
    assert names == ["wage_bill", "pay_shares", "read_wages"]
    assert module.count("    raise NotImplementedError(") == 2
    assert "# Off limits: math.fsum\ndef wage_bill" in module
    assert "matplotlib" not in module


def test_handout_is_complete_and_its_page_self_contained(files):
    handout, page = files["README.md"].decode(), files["handout.html"].decode()
    in_order = [
        "python check.py",
        "| 3 | Shares of the bill (stretch) | `pay_shares` | 3 | 10 |",
        "Workers earn",
        r"$$B = \sum_i w_i.$$",
        "`math.fsum`",
        "Return the sum of the wages.",
        "Show that",
        "Draw the shares",
    ]
    places = [handout.index(text) for text in in_order]
    assert places == sorted(places)
    assert "Keep a running total" not in handout
    assert page.count("<math") == 3
    assert not any(text in page for text in ("http", "<script", "<link", "src="))


def test_written_problems_have_their_places(files):
    assert files["answers.md"].endswith(
        b"## 2. Why shares sum to one (`why_shares_sum`)\n\n*Your answer here.*\n"
    )
    notebook = json.loads(files["pay.ipynb"])
    nbformat.validate(notebook)
    (cell,) = (
        cell for cell in notebook["cells"] if cell["metadata"] == {"axiomlab": {"answer": "why_shares_sum"}}
    )
    assert (cell["cell_type"], cell["source"][0]) == ("markdown", "**Answer (`why_shares_sum`)**\n")


def test_added_parts_reach_every_document(pay):
    *parts, finish = parts_of(pay)
    parts += [Part("text", "What is 6 times 7?"), Part("answer", "", "product", "4. A product", "42"), finish]
    files = student_files(pay, parts)
    assert all(b"What is 6 times 7?" in files[path] for path in ("README.md", "handout.html", "pay.ipynb"))
    assert b"## 4. A product (`product`)" in files["answers.md"]


def test_staff_key_has_answers_and_rubrics(pay):
    files = solution_files(pay)
    for path in ("pay_key.md", "pay_key.html"):
        assert b"return running_total_of_wages" in files[path]
        assert b"A worked example alone earns nothing." in files[path]


def test_plain_pytest_needs_neither_of_our_packages(desk):
    assert desk.python("-c", "import axiomlab").returncode == 1
    desk.answer("def pay_shares(w):\n    return w\n")
    report = desk.python("-m", "pytest", desk.folder).stdout
    assert "1 failed, 2 passed" in report
    assert "pay_shares: The shares add up to 1." in report
    assert "Rerun     pay_shares([2])" in report


def test_experiment_waits_for_answers_then_saves_its_picture(desk):
    early = desk.python(desk.folder / "experiment.py")
    assert early.stderr == "The experiment runs on your own functions. First write `wage_bill`.\n"
    desk.answer()
    done = desk.python(desk.folder / "experiment.py")
    assert (done.stderr, "[0.375, 0.125, 0.5]" in done.stdout) == ("", True)
    from matplotlib.image import imread

    picture = imread(desk.folder / "experiment.png")
    assert (picture[..., 2] > picture[..., 0] + 0.3).mean() > 0.2  # the blue bars


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda root: (root / "tests/public/pay/test_wage_bill.py").unlink(), "has no public checks"),
        (lambda root: (root / "tests/public/support/sizes.py").unlink(), "there is no .*sizes.py"),
        (lambda root: (root / "tests/public/support/sizes.py").write_text("x = ("), "sizes.py, line 1"),
        (
            lambda root: (root / "solutions/pay/data/README.md").write_text("x"),
            "rename the data file README.md",
        ),
        (lambda root: (root / "solutions/pay/data/a.csv").symlink_to("../wage_bill.py"), "not a link"),
        (
            lambda root: (root / "solutions/01_pay.toml").rename(root / "solutions/01_random.toml"),
            "would clash",
        ),
    ],
)
def test_a_faulty_course_is_refused_with_the_cause(course, change, message):
    change(course)
    with pytest.raises(Refusal, match=message):
        student_files(Course(course).assignments()[0])
