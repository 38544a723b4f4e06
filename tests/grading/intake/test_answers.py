import base64

import pytest

ANSWER = "Since $φ = 1$:\n\n## Step 1\n\n    indented"


def markdown(text, **more):
    return {"cell_type": "markdown", "metadata": {}, "source": text, **more}


def answer_cell(cells):
    return next(k for k, cell in enumerate(cells) if "answer" in cell["metadata"].get("axiomlab", {}))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("Since", "*Your answer here.*\n\nSince"),
        lambda text: text.replace("`", ""),
        lambda text: text.replace(" (`why_shares`)", ""),
        lambda text: text.replace("## 6. Why shares sum to one (`why_shares`)", "**why_shares**"),
        lambda text: text.replace("## 6.", "6."),
        lambda text: f"Mara Quill\n{text}",
    ],
)
def test_the_answer_sheet_as_people_save_it(make, save):
    handin = make.student({"sums.py": make.right, "Answers (1).md.txt": save(make.sheet(ANSWER))})
    assert (handin.answers, handin.notes, handin.attachments) == ({"why_shares": ANSWER}, [], {})


def test_an_answer_with_no_clear_place_reaches_the_marker(make):
    blank = make.released["answers.md"]
    for sheet in (b"It is obvious.", b"Mine.\n" + blank, make.sheet("é").encode("cp1252")):
        handin = make.student({"sums.py": make.right, "answers.md": sheet})
        assert handin.submission and handin.attachments == {"answers.md": sheet}
        assert "attachment" in handin.notes[0]


def test_answers_in_the_notebook_beside_a_module(make):
    notebook = make.released["sums.ipynb"].replace(b"*Your answer here.*", b"Factor.")
    handin = make.student(make.released | {"sums.py": make.right, "sums.ipynb": notebook})
    assert (make.code(handin), handin.answers) == (make.right, {"why_shares": "Factor."})


@pytest.mark.parametrize(
    "cells, expected",
    [
        (lambda cell: [cell | {"source": "Mine."}], "Mine."),
        (lambda cell: [markdown("**Answer (`why_shares`)** Mine.")], "Mine."),
        (lambda cell: [markdown("Mine.")], "Mine."),
        (lambda cell: [cell, markdown("Mine."), markdown("## Part b")], "Mine.\n\n## Part b"),
        (lambda cell: [cell, markdown("1 / 3", cell_type="code")], "````python\n1 / 3\n````"),
    ],
)
def test_an_answer_cell_that_was_retyped_replaced_or_continued(make, cells, expected):
    def change(notebook):
        k = answer_cell(notebook)
        notebook[k : k + 1] = cells(notebook[k])

    assert make.student({"sums.ipynb": make.notebook(change)}).answers == {"why_shares": expected}


def test_a_picture_in_an_answer_cell(make):
    def paste(cells):
        cells[answer_cell(cells)]["attachments"] = {"a.png": {"image/png": base64.b64encode(b"PNG").decode()}}

    handin = make.student({"sums.ipynb": make.notebook(paste, "![](attachment:a.png)")})
    assert list(handin.attachments.values()) == [b"PNG"]


def test_the_marker_sees_both_of_two_answers(make):
    handin = make.student({"sums.ipynb": make.notebook(answer="Two."), "answers.md": make.sheet("One.")})
    assert handin.answers == {"why_shares": "*From answers.md:*\n\nOne.\n\n*From sums.ipynb:*\n\nTwo."}
    same = make.student({"sums.ipynb": make.notebook(answer="One."), "answers.md": make.sheet("One.")})
    assert (same.answers, same.notes) == ({"why_shares": "One."}, [])
