"""Which of a student's files is graded, and what goes with it."""

import json

import pytest

from axiomlab.course import Course
from axiomlab.intake import read_one
from axiomlab.kit.statements import split


@pytest.mark.parametrize(
    "name",
    [
        *("Sums.py", "sums-1.py", "sums (2).py", "sums.py.txt", "sums.py.py", "SUMS.PY", "hw7_final.py"),
        *("sums - Copy.py", "sums.py (1).txt", "作业.py", "sums_old.py", "Copy of sums.py"),
    ],
)
def test_an_odd_name_is_graded_and_noted(make, name):
    handin = make.student({name: make.right, "plots.py": "print(1)"})
    assert (make.code(handin), handin.notes) == (make.right, [f"{name} was graded as sums.py."])
    assert handin.submission.files == {"plots.py": b"print(1)"}


def test_wrappers_and_litter(make, pack):
    litter = [
        "__MACOSX/w/._sums.py",
        "w/.ipynb_checkpoints/sums-checkpoint.py",
        "w/.git/sums.py",
        "w/~$a.docx",
    ]
    inner = make.zipped({"w\\sums.py": make.right} | dict.fromkeys(litter, make.wrong))
    handin = make.student({"outer/a.zip": make.zipped({"b.ZIP": inner})}, pack)
    assert (make.code(handin), handin.origin) == (make.right, "mara/outer/a.zip/b.ZIP/w/sums.py")
    assert (handin.submission.files, handin.attachments) == ({}, {})


@pytest.mark.parametrize("rival", ["sums (2).py", "final/sums.py", "hw.py", "sums.ipynb"])
def test_rivals_need_attention(make, rival):
    other = make.notebook() if rival.endswith("nb") else make.right
    handin = make.student({"sums.py": make.wrong, rival: other, "answers.md": make.sheet("Kept.")})
    assert not handin.submission
    assert "mara/sums.py" in handin.problem and f"mara/{rival}" in handin.problem
    assert handin.answers == {"why_shares": "Kept."}


def test_copies_and_drafts_are_no_rivals(make):
    others = {"sums (1).py": make.right, "a.py": f"# Again\n{make.right}", "old/sums.py": make.wrong}
    handin = make.student({"sums.py": make.right, "sums_backup.py": make.wrong + "\n"} | others)
    assert (handin.origin, handin.submission.files) == ("mara/sums.py", {})
    assert "old/sums.py was left out: it is named as a draft." in handin.notes


@pytest.mark.parametrize("touch", [lambda stub: stub, lambda stub: stub.replace('"""Return', '"""Give')])
def test_the_completed_one_of_module_and_notebook_is_graded(make, touch):
    handin = make.student({"sums.py": touch(make.stub), "sums.ipynb": make.notebook()})
    assert handin.notes == ["sums.ipynb was graded, as sums.py has no work in it."]
    stub = touch(make.released["sums.ipynb"].decode())
    handin = make.student({"sums.py": make.right, "sums.ipynb": stub})
    assert (make.code(handin), handin.notes) == (make.right, [])


def test_work_below_the_stubs_is_work(make):
    handin = make.student({"sums.ipynb": make.released["sums.ipynb"], "hw.py": make.stub + make.right})
    assert handin.origin == "mara/hw.py"


def test_the_whole_release_handed_back(make, pack):
    handin = make.student(make.released | {"sums.py": make.right, "experiment.png": "PNG"}, pack)
    assert (handin.submission.files, handin.answers, handin.notes) == ({}, {}, [])
    assert handin.attachments == {"experiment.png": b"PNG"}
    assert make.student(make.released).notes == ["No exercise is started in sums.py."]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("# -", "# coding: gbk -").encode("gbk"),
    ],
)
def test_a_module_is_read_as_python_would(make, save):
    text = f"# -\n# 总和 φ\n{make.right}"
    assert make.code(make.student({"sums.py": save(text)})).partition("\n")[2] == text.partition("\n")[2]


def test_what_cannot_be_graded_names_its_cause(make):
    cut = make.notebook()[:5000]
    for files, cause in (
        ({"sums.py": f"\n\n# é\n{make.right}".encode("cp1252")}, "not saved as UTF-8"),
        ({"sums.py": make.right.encode("utf-16")}, "UTF-8"),
        ({"sums.py": make.right.encode("utf-16-le")}, "UTF-8"),
        ({"sums.py": f"# coding: klingon\n{make.right}"}, "klingon"),
        ({"sums.py": "{\\rtf1 " + make.right}, "not plain"),
        ({"sums.py": " \n"}, "sums.py is empty"),
        ({"sums.ipynb": cut}, "cut off"),
        ({"sums.ipynb": cut, "sums.py": make.stub}, "cut off"),
        ({"sums.ipynb": '{"cells": [{"cell_type": "code", "source": 7}]}'}, "not a notebook"),
        ({"sums.ipynb": '{"a":' + "[" * 100_000}, "not a notebook"),
        ({"sums.ipynb": make.notebook(), "sums.py": make.wrong.encode("utf-16")}, "UTF-8"),
        ({"work.pdf": "%PDF"}, "only work.pdf"),
        ({"work.rar": "Rar!", "sums.py": make.stub}, "work.rar is not a zip"),
        ({"work.zip": make.zipped({"sums.py": make.right})[:-30]}, "work.zip is cut off"),
        ({"core.py": "def in_core(x):\n    total = sum(x)\n"}, "another assignment"),
        ({"sums.py": "def in_core(x): ...\n"}, "another assignment"),
        ({".DS_Store": ""}, "submission is empty"),
    ):
        handin = make.student(files)
        assert handin.submission is None and cause in handin.problem, (list(files), handin.problem)


def test_a_spoilt_notebook_does_not_stop_a_completed_module(make):
    handin = make.student({"sums.py": make.right, "sums.ipynb": make.notebook()[:5000]})
    assert make.code(handin) == make.right and "cut off" in handin.notes[0]


def test_another_assignment_that_shares_an_exercise(make, toy_copy):
    (toy_copy / "solutions/02_dice.toml").write_text(
        'title = "Dice"\nitems = ["total", "roll", "roll_twice"]'
    )
    course = Course(toy_copy)
    source = "\n".join(course.exercise(name).answer for name in ("total", "shares", "best"))
    handin = read_one(make.folder({"hw.py": source}), course.assignment("dice"), "x")
    assert "another assignment" in handin.problem


def test_a_messy_notebook(make):
    def mess(cells):
        sources = [
            "%matplotlib inline\n!pip install seaborn\nnp.sum?",
            "%%bash\nls | wc",
            "%%time\nodd = (7\n  % 2)\nif odd:\n    !ls",
            "%%writefile mine.py\nONE = 1\n",
            "def total(x):\n    return 'last'",
        ]
        cells[:] = [*reversed(cells), *({"cell_type": "code", "source": text} for text in sources)]
        cells.append({"cell_type": "raw", "source": "def total(x): return 'raw'"})

    for name in ("sums.ipynb", "Untitled3.ipynb.json", "sums.py"):
        submission = make.student({name: "\ufeff" * (name != "sums.py") + make.notebook(mess)}).submission
        namespace = {"__name__": "sums"}
        for statement in split(submission.cells):
            assert not statement.error
            if statement.definition or statement.binds:
                exec(statement.code, namespace)
        assert (namespace["total"](0), namespace["odd"]) == ("last", 1)
        assert submission.files == {"mine.py": b"ONE = 1\n"}


def test_helpers_and_data_go_with_the_code(make, pack):
    own = {"helpers.py": "A = 1", "tools/__init__.py": "", "tools/b.py": "B = 2", "data/x.csv": "1,2"}
    others = {"conftest.py": "1", "test_mine.py": "1", "sitecustomize.py": "1", "proof.pdf": "%PDF"}
    files = {f"hw/{name}": text for name, text in (own | others | {"sums.py": make.right}).items()}
    handin = make.student(files, pack)
    assert handin.submission.files == {name: text.encode() for name, text in own.items()}
    assert (handin.attachments, handin.notes) == ({"hw/proof.pdf": b"%PDF"}, [])


@pytest.mark.parametrize("names", ["*", "total, shares, best, roll, roll_twice"])
def test_exercises_that_are_imported_from_a_helper(make, names):
    handin = make.student({"sums.py": f"from mine import {names}\n", "mine.py": make.right})
    assert (handin.origin, list(handin.submission.files)) == ("mara/sums.py", ["mine.py"])


def test_a_notebook_that_only_tries_the_module(make):
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": "from sums import total\nbest = 3"}]})
    assert make.student({"sums.py": make.right, "try.ipynb": notebook}).origin == "mara/sums.py"


def test_course_data_is_supplied_and_cannot_be_replaced(make, toy_copy):
    (toy_copy / "solutions/sums/data").mkdir()
    (toy_copy / "solutions/sums/data/x.csv").write_text("ours")
    assignment = Course(toy_copy).assignment("sums")
    for more in ({}, {"x.csv": "theirs"}, {"x.csv/y.csv": "theirs"}):
        handin = read_one(make.folder({"sums.py": make.right} | more), assignment, "x")
        assert handin.submission.files == {"x.csv": b"ours"}
