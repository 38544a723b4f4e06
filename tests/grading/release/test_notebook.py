import json

import nbformat
import pytest
from nbclient import NotebookClient

from axiomlab.judge.judge import Judge
from axiomlab.kit.statements import Cell
from axiomlab.sandbox.isolation import strongest
from axiomlab.sandbox.submission import Submission


@pytest.fixture
def run_alone(desk, tmp_path):
    """Runs the notebook in an empty folder, and gives what each code cell showed."""

    def run():
        (tmp_path / "empty").mkdir()
        notebook = nbformat.read(desk.folder / "pay.ipynb", as_version=4)
        environment = desk.environment | {"IPYTHONDIR": str(tmp_path / "ipython")}
        del environment["MPLBACKEND"]
        NotebookClient(notebook, timeout=60).execute(cwd=str(tmp_path / "empty"), env=environment)
        return [
            "".join(output.get("text") or " ".join(output["data"]) for output in cell.outputs)
            for cell in notebook.cells
            if cell.cell_type == "code" and cell.outputs
        ]

    return run


def test_untouched_it_runs_to_the_end(run_alone):
    ready, first, second, experiment, table = run_alone()
    assert ready == "The checks and hints are ready, and so are the data.\n"
    assert (first, second) == ("`wage_bill` is not started.\n", "`pay_shares` is not started.\n")
    assert "First write `wage_bill`." in experiment
    assert "Next: 1. wage_bill" in table


def test_checks_hints_data_and_experiment_work_from_inside(desk, run_alone):
    desk.answer_in_notebook(
        'show_hint("wage_bill")',
        'import math\ndef wage_bill(w):\n    return math.fsum(w)\ncheck_exercise("wage_bill")',
        "import pytest\ndef wage_bill(w):\n    while True: pass\ncheck_exercise(wage_bill)",
    )
    _, first, _, experiment, table, hint, forbidden, endless = run_alone()
    assert "2 of 2 public checks passed" in first
    assert "'Shares\\nof the bill' [0.375, 0.125, 0.5]" in experiment
    assert "image/png" in experiment
    assert "2 of 2 exercises passed" in table
    assert "imported" not in table
    assert hint.startswith("Hint 1 of 2: Keep a running total.\nAsk again")
    assert "`math.fsum` is off limits" in forbidden
    assert "`wage_bill` ran past the time limit" in endless
    assert "a cell, line 3, in wage_bill" in endless
    assert "You have imported pytest" in endless


def test_in_the_grader_its_other_cells_do_nothing(desk, pay):
    desk.answer_in_notebook()
    cells = json.loads((desk.folder / "pay.ipynb").read_bytes())["cells"]
    code = [Cell(cell["id"], "".join(cell["source"])) for cell in cells if cell["cell_type"] == "code"]
    with Judge.open(pay.course, strongest()) as judge:
        results = judge.grade(Submission("pay", code), ["wage_bill", "pay_shares"])
    assert [(result.share, result.notes) for result in results] == [(1, []), (1, [])]
