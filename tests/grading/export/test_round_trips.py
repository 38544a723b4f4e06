"""From a synthetic download, through `axiomlab grade`, to the upload."""

import json

import pytest

from axiomlab.errors import Refusal

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Set 1: Sums (12),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,26.00,(read only)
"Quill, Mara",4021,S1,mq,A,9.00,,90
"Quill, Mara",4022,S2,mq2,A,8.00,3.00,80
=Li Bo,4023,S3,bo,A,7.00,,70
"Ng, Al",4024,S4,al,A,6.00,EX,60
"Oz, Di",4025,S5,di,A,5.00,,50
"Po, Ed",4026,S6,ed,A,4.00,20.00,40
"Ro, Fy",4027,S7,fy,A,3.00,,30
"""


@pytest.fixture
def canvas(week):
    files = {
        "quillmara_4021_90001_sums.py": week.right,
        "quillmara_LATE_4022_90002_Sums-1.py": week.wrong,
        "libo_4023_90003_work.pdf": "%PDF",
        "ngal_4024_90004_sums.py": week.right,
        "rofy_4027_90007_sums.py": week.right,
        "stranger_4099_90009_sums.py": week.right,
    }
    assert week.grade(files, "--roster", week.write("canvas.csv", CANVAS)) == {
        **dict.fromkeys(["4021", "4024", "4027", "4099"], "graded 12"),
        "4022": "graded 8",
        "4023": "needs_attention",
        **dict.fromkeys(["4025", "4026"], "missing"),
    }
    week.mark({4021: 1, 4022: 0.5, 4024: 0, 4099: 0})
    return week


def test_canvas(canvas):
    said = canvas.export("canvas")
    assert canvas.rows("export/canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Set 1: Sums (12)"],
        ["Points Possible", "", "", "", "", "26.00"],
        ["Quill, Mara", "4021", "S1", "mq", "A", "26"],
        ["Quill, Mara", "4022", "S2", "mq2", "A", "17"],
        ["'=Li Bo", "4023", "S3", "bo", "A", ""],
        ["Ng, Al", "4024", "S4", "al", "A", "EX"],
        ["Oz, Di", "4025", "S5", "di", "A", ""],
        ["Ro, Fy", "4027", "S7", "fy", "A", ""],
    ]
    for remark in (
        "2 grades in `Set 1: Sums`, out of 26 (scaled from 13)",
        "need attention (1): 4023",
        "unmarked (--code-only does not wait) (1): 4027",
        "keep the mark that the LMS has (1): 4026",
        "no clear match (1): 4099",
        "3.00 to 17",
    ):
        assert remark in said
    pages = canvas.pages("canvas")
    assert list(pages) == ["quillmara_4021_90001_feedback.html", "quillmara_4022_90002_feedback.html"]
    assert "8.5" in pages["quillmara_4022_90002_feedback.html"]  # with the mark that was typed after grading


def test_zero_is_only_for_the_missing_and_only_on_request(canvas):
    canvas.export("canvas", "--missing-as-zero")
    marks = {row[1]: row[-1] for row in canvas.rows("export/canvas.csv")}
    assert (marks["4023"], marks["4025"], marks["4027"]) == ("", "0", "")
    assert "4026" not in marks, "they handed in nothing here, but the mark that Canvas has must stand"


def test_the_column_is_never_guessed(canvas):
    sheet = canvas.write("other.csv", CANVAS.replace("Set 1: Sums", "Checksums"))
    with pytest.raises(Refusal, match=r"--column[\s\S]*Quiz \(11\)\n  Checksums \(12\)"):
        canvas.export("canvas", "--sheet", sheet)
    for typed in ("checksums", "12", "Checksums (12)"):
        assert "in `Checksums`" in canvas.export("canvas", "--sheet", sheet, "--column", typed)
    last_week = canvas.write("old.csv", "Student,ID,Section,Quiz (11)\nPoints Possible,,,10\nMara,4021,A,9\n")
    with pytest.raises(Refusal, match="--column"):
        canvas.export("canvas", "--sheet", last_week)


def test_a_sheet_that_will_not_do(canvas):
    for sheet, options, message in (
        ("student_id\n4021\n", [], "is not Canvas's own grade sheet"),
        (CANVAS.replace("26.00", '"1,000"'), [], "give it with --max"),
        (CANVAS, ["--max", 50], "out of 26"),
        ("Student,ID,Section,Sums (12)\nX,1,A,\n", ["--max", 5], "no student in"),
    ):
        with pytest.raises(Refusal, match=message):
            canvas.export("canvas", "--sheet", canvas.write("other.csv", sheet), *options)
    assert not (canvas.out / "export").exists()


def test_csv(canvas):
    canvas.export("csv", "--max", 100)
    assert canvas.rows("export/csv.csv")[:4] == [
        ["student_id", "name", "status", "grade", "out_of"],
        ["4021", "Quill, Mara", "graded", "100", "100"],
        ["4022", "Quill, Mara", "graded", "65.38", "100"],
        ["4023", "'=Li Bo", "needs_attention", "", "100"],
    ]
    assert list(canvas.pages("csv")) == ["4021.html", "4022.html", "4024.html", "4099.html"]


def test_moodle_with_a_roster_of_other_ids(week):
    files = {
        "Mara Quill_7310_assignsubmission_file/sums.py": week.right,
        "Bo Li_7311_assignsubmission_file/sums.py": week.wrong,
        "Al Ng_7312_assignsubmission_file/sums.py": week.wrong,
    }
    roster = week.write("roster.csv", "student_id,name\nS1,Mara Quill\nS2,Bo Li\nS3,Al Ng\n")
    assert week.grade(files, "--roster", roster) == {"S1": "graded 12", "S2": "graded 8", "S3": "graded 8"}
    week.mark({"S1": 2, "S2": 2, "S3": 2})
    header = "Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (grade)"
    sheet = f"""{header},Feedback comments
Participant 7310,Mara Quill,,"100,00",Yes,-,Old
Participant 7311,Bo Li,,"100,00",Yes,"Thursday, 4 February 2027, 9:15 PM",
Participant 7312,Al Ng,,"100,00",No,-,
"""
    said = week.export("moodle", "--sheet", week.write("sheet.csv", sheet))
    assert week.rows("export/moodle.csv") == [
        header.split(","),
        ["Participant 7310", "Mara Quill", "100", "100,00", "Yes", "-"],
        ["Participant 7311", "Bo Li", "76,92", "100,00", "Yes", "Thursday, 4 February 2027, 9:15 PM"],
    ]
    assert "takes no grade for them (1): S3" in said
    assert "Bo Li" in week.pages("moodle")["boli_7311_assignsubmission_file_feedback.html"]


def test_blackboard(week):
    column = "Set 1 [Total Pts: 1,300.00 Score] |880142"
    sheet = f"Last Name\tUsername\tLast Access\tTotal [Total Pts: up to 9 Score] |1\t{column}\n"
    sheet += "Quill\tmq\t\t0\tNeeds Grading\nLi\tbo\t\t0\t\n"
    files = {
        "Set 1_mq_attempt_2027-02-03-09-00-00_sums.py": week.right,
        "Set 1_mq_attempt_2027-02-04-09-00-00_sums.py": week.wrong,
    }
    roster = week.write("gc.xls", sheet, "utf-16")
    assert week.grade(files, "--roster", roster) == {"bo": "missing", "mq": "graded 8"}
    week.mark({"mq": 1})
    week.export("blackboard")
    expected = [["Last Name", "Username", column], ["Quill", "mq", "900"], ["Li", "bo", ""]]
    assert week.rows("export/blackboard.csv") == expected


def test_brightspace_matches_by_name(week):
    column = "Sums Points Grade <Numeric MaxPoints:6.5 Weight:10>"
    sheet = f"OrgDefinedId,Last Name,First Name,Quiz Points Grade,{column},End-of-Line Indicator\n"
    sheet += "#00123,Quill,Mara,4,,#\n#00124,Li,Bo,4,,#\n#00125,Li,Bo,4,,#\n"
    files = {
        "31877-5204 - Mara Quill - Feb 4, 2027 915 PM/sums.py": week.right,
        "31878-5204 - Bo Li - Feb 4, 2027 915 PM/sums.py": week.wrong,
    }
    grades = week.grade(files, "--roster", week.write("sheet.csv", sheet))
    assert grades == {"00123": "graded 12", "00124": "missing", "00125": "missing", "31878": "graded 8"}
    week.mark({"00123": 0, "31878": 0})
    assert "no clear match (1): 31878" in week.export("brightspace")
    assert week.rows("export/brightspace.csv") == [
        ["OrgDefinedId", column, "End-of-Line Indicator"],
        ["#00123", "6", "#"],
        ["#00124", "", "#"],
        ["#00125", "", "#"],
    ]


def test_gradescope_with_a_group_a_notebook_and_a_helper(week):
    metadata = "submission_1:\n  :submitters:\n  - :name: Al\n    :sid: '01'\n  - :name: Bo\n    :sid: '02'\n"
    source = week.right.replace("float(sum(entry for entry in x))", "mine.add(x)")
    cells = [{"cell_type": "code", "source": text} for text in ("!ls\nimport mine", source)]
    files = {
        "submission_metadata.yml": metadata,
        "submission_1/Untitled.ipynb": json.dumps({"cells": cells}),
        "submission_1/mine.py": "def add(x):\n    return sum(x) + int(open('zero.txt').read())\n",
        "submission_1/zero.txt": "0",
    }
    grades = week.grade({f"assignment_1_export/{name}": text for name, text in files.items()})
    assert grades == {"01": "graded 12", "02": "graded 12"}


def test_nbgrader(week):
    files = {
        "submitted/al/sums/sums.py": week.wrong,
        "submitted/al/sums/timestamp.txt": "2027-02-04 21:15:09",
    }
    assert week.grade(files) == {"al": "graded 8"}


def uploaded(week):
    return {row[1]: row[-1] for row in week.rows("export/canvas.csv")[2:]}


def test_a_grade_passes_the_maximum_only_if_the_policy_says_so(canvas):
    canvas.mark({4021: 2})
    canvas.export("canvas")
    assert uploaded(canvas)["4021"] == "26"
    canvas.write("out/policy.toml", 'stretch = "bonus"')
    said = canvas.export("canvas")
    assert uploaded(canvas)["4021"] == "28"
    assert "Above the maximum, with the stretch bonus (1): 4021" in said
    assert "4021 (Quill, Mara): total 13 to 14" in said


def test_the_code_can_be_exported_before_the_marking(canvas):
    canvas.write("out/marks/typed.csv", "student_id,item,points,comment\n4023,final total,9,On paper.\n")
    canvas.write("out/policy.toml", 'deadline = "2027-02-04 23:59"\nzone = "UTC"\nlate_percent_a_day = 10')
    canvas.write("out/late.csv", "student_id,extension,submitted\n4022,,2027-02-05 09:00")
    assert "3 grades for code alone in `Set 1: Sums`, out of 26 (scaled from 11)" in canvas.export(
        "canvas", "--code-only"
    )
    # 4022 has (8 - 1.1) / 11 of 26.
    assert uploaded(canvas) == {
        "4021": "26",
        "4022": "16.31",
        "4023": "",
        "4024": "EX",
        "4025": "",
        "4027": "26",
    }
    assert canvas.rows("grades.csv")[1][5:8] == ["", "0", ""]  # the whole grade still waits


def test_moodles_worksheet_flags_late_work(week):
    roster = week.write(
        "moodle.csv",
        "Identifier,Full name,Status,Grade\n"
        "Participant 1,Al Ng,Submitted for grading,\n"
        "Participant 2,Bo Li,Submitted for grading - 2 days late,\n",
    )
    week.write("out/policy.toml", 'deadline = "2027-02-04 23:59"\nzone = "UTC"\nlate_percent_a_day = 10')
    files = {f"{who}_assignsubmission_file/sums.py": week.right for who in ("Al Ng_1", "Bo Li_2")}
    assert week.grade(files, "--roster", roster) == {"1": "graded 12", "2": "needs_attention 12"}
