import os
import re

import pytest

from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook, Mark


def test_the_columns_of_grades_csv(desk):
    desk.hand_in("ann", "wrong", name="Ann")
    desk.mark("ann,why_shares,1.5,")
    desk.report()
    assert (desk.folder / "grades.csv").read_text().splitlines() == [
        "student_id,name,status,auto_score,auto_max,why_shares,"
        "penalty,total,total (item),shares,best,roll,roll_twice",
        "ann,Ann,graded,8,12,1.5,0,9.5,0,4,2,1,1",
    ]


def test_an_unmarked_answer_is_blank_and_so_is_the_total(desk):
    desk.hand_in("ann")
    desk.hand_in("bob")
    desk.mark("bob,why_shares,0,")
    assert desk.grades("status", "why_shares", "total") == {"ann": "graded blank blank", "bob": "graded 0 12"}


def test_a_filled_sheet_is_never_touched_and_a_latecomer_gets_a_new_one(desk):
    desk.hand_in("ann")
    desk.report()
    sheet = desk.folder / "marks" / "why_shares.csv"
    typed = sheet.read_bytes().replace(b",2,,", b",2,2,Neat & short")
    sheet.write_bytes(typed)
    desk.hand_in("ann", "wrong")
    desk.hand_in("bob")
    assert desk.grades("total") == {"ann": "10", "bob": "blank"}
    desk.report()
    assert sheet.read_bytes() == typed
    assert list(desk.rows("marks/why_shares-2.csv")) == ["bob"]
    assert not (desk.folder / "marks" / "why_shares-3.csv").exists()
    assert "Neat &amp; short" in desk.page("ann")


def test_sheets_of_several_markers_merge_and_a_conflict_is_reported(desk):
    for student in ("ann", "bob", "cat"):
        desk.hand_in(student)
    desk.mark("ann,why_shares,2,Good.", "bob,why_shares,1,", "cat,why_shares,,", sheet="kim")
    desk.mark("ann,why_shares,2,Clear.", "bob,why_shares,2,", "cat,why_shares,0.5,", sheet="lee")
    assert desk.grades("status", "total") == {
        "ann": "graded 13",
        "bob": "needs_attention blank",
        "cat": "graded 12.5",
    }
    [conflict] = desk.report().attention
    assert "1 (marks/kim.csv, line 3) and 2 (marks/lee.csv, line 3)" in conflict.text
    assert "Good.\n\nClear." in desk.page("ann")
    assert "kim.csv" not in desk.page("bob")


def test_a_sheet_as_a_spreadsheet_saves_it(desk):
    desk.hand_in("007")
    desk.hand_in("=x")
    desk.write(
        "marks/a.csv", "\ufeffStudent ID;Item;Points;Comment", ";;;", "7;Why_Shares;1,5;", "'=x;why_shares;1;"
    )
    desk.write("marks/.ipynb_checkpoints/a.csv", "student_id,item,points,comment", "007,why_shares,0,")
    desk.write("marks/~$a.xlsx", "a lock file")
    assert desk.grades("why_shares") == {"007": "1.5", "'=x": "1"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["anne,why_shares,1,"], "line 2: nobody has the id `anne`"),
        (["ann,why,1,"], "there is no item `why`"),
        (["ann,why_shares,20,"], "takes 0 to 2 points, not 20"),
        (["ann,why_shares,-1,"], "takes 0 to 2 points"),
        (["ann,why_shares,two,"], "two"),
        (["ann,best,1,"], "needs its reason"),
        (["7,why_shares,1,", "7,why_shares,,"], "twice"),
        (["07,why_shares,1,"], "could be 007 or 7"),
    ],
)
def test_a_bad_mark_is_refused_and_changes_nothing(desk, rows, cause):
    for student in ("ann", "7", "007"):
        desk.hand_in(student)
    desk.report()
    before = desk.rows()
    desk.mark(*rows)
    with pytest.raises(Refusal, match=re.escape(cause)):
        desk.report()
    assert desk.rows() == before


@pytest.mark.parametrize("name", ["marks/why_shares", "late"])
def test_what_was_saved_only_as_a_workbook_is_not_missed(desk, name):
    desk.hand_in("ann")
    desk.report()
    desk.write(f"{name}.xlsx", "")
    with pytest.raises(Refusal, match="save it as CSV"):
        desk.report()
    os.utime(desk.folder / f"{name}.xlsx", (0, 0))
    assert desk.grades("status") == {"ann": "graded"}


def test_overrides_apply_on_the_way_out(desk):
    desk.hand_in("ann", "wrong")
    desk.hand_in("bob", None, problem="Only a PDF was handed in.")
    desk.mark(
        "ann,total,3,One index slip.",
        "ann,why_shares,2,",
        "ann,late penalty,1,No name.",
        "bob,Final total,9,On paper.",
    )
    assert desk.grades("status", "auto_score", "total") == {"ann": "graded 11 12", "bob": "graded blank 9"}
    assert "One index slip." in desk.page("ann")
    desk.mark()
    assert desk.grades("status", "auto_score") == {"ann": "graded 8", "bob": "needs_attention blank"}


def test_a_mark_outlives_a_new_answer_but_is_flagged_until_confirmed(desk):
    desk.hand_in("ann")
    desk.mark("ann,why_shares,1,")
    assert not desk.report().notices
    desk.hand_in("ann", answers={"why_shares": "A better proof."})
    assert desk.grades("why_shares") == {"ann": "1"}
    assert "changed after why_shares was marked" in desk.report().notices[0].text
    desk.mark("ann,why_shares,1,Still a gap.")
    assert not desk.report().notices


def test_marks_from_code_replace_their_own_and_yield_to_typed_ones(desk):
    for student in ("ann", "bob", "cat"):
        desk.hand_in(student)
    desk.mark("bob,why_shares,0.5,")
    with Gradebook.open(desk.folder, write=True) as book:
        book.set_marks("numeric", [Mark("cat", "why_shares", 1)])
        assert book.standing("cat").total == 13
        book.set_marks("numeric", [Mark("ann", "why_shares", 2), Mark("bob", "why_shares", 2)])
        assert book.standing("cat").total is None
        with pytest.raises(Refusal, match="0 to 2"):
            book.set_marks("numeric", [Mark("ann", "why_shares", 3)])
    assert desk.grades("why_shares") == {"ann": "2", "bob": "0.5", "cat": "blank"}


def test_an_edited_grades_csv_is_set_aside(desk):
    desk.hand_in("ann")
    desk.report()
    desk.write("grades.csv", "my own work")
    assert "grades.edited.csv" in desk.report().notices[0].text
    assert (desk.folder / "grades.edited.csv").read_text() == "my own work\n"
    assert list(desk.rows()) == ["ann"]


def test_the_marker_sees_the_answers_the_rubric_and_attachments(desk):
    files = {"scans/my proof.pdf": b"%PDF", "run me.html": b"<script>"}
    desk.hand_in("ann", attachments=files, answers={"why_shares": "As $x^2$ <b>shows"})
    assert desk.grades("auto_score") == {"ann": "12"}
    page = (desk.folder / "marking" / "why_shares.html").read_text()
    assert "<msup>" in page and "&lt;b&gt;shows" in page and "common denominator" in page
    assert "common denominator" not in desk.page("ann")
    links = [link.replace("%20", " ") for link in re.findall(r'href="\.\./(attachments/[^"]+)"', page)]
    found = {os.path.basename(link): (desk.folder / link).read_bytes() for link in links}
    assert found == {"my proof.pdf": b"%PDF", "run me.html.txt": b"<script>"}


def test_a_final_total_that_nobody_could_earn_needs_attention(desk):
    desk.hand_in("ann")
    desk.hand_in("bob")
    desk.mark("ann,final total,85,A percentage.", "bob,final total,13,On paper.")
    assert desk.grades("status", "total") == {"ann": "needs_attention blank", "bob": "graded 13"}
