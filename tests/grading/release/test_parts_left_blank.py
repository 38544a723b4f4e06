from axiomlab.kit.check import submit, work
from axiomlab.kit.check.outline import Outline


def test_submit_names_a_part_of_a_paper_problem_that_was_left_blank(tmp_path, monkeypatch):
    for module in (submit, work):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    (tmp_path / "m.py").write_text("")
    (tmp_path / "answers.md").write_text("## 1. Fees (`fees`)\n\n(a) 1/2\n\n(b)\n\n(c)\n3")
    outline = Outline("m", "M", [], {"fees": "abc"}, {}, [], [])
    assert submit.contents(outline, work.Work.read(tmp_path / "m.py"))[1] == [
        "`fees` has no answer after (b)."
    ]
