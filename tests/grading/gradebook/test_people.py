from datetime import UTC, datetime

import pytest

from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook


def day(number):
    return datetime(2027, 2, number, tzinfo=UTC)


def test_the_roster_shows_who_is_missing_and_who_is_not_on_it(desk):
    desk.hand_in("ann")
    desk.hand_in("eve", "wrong")
    desk.roster("ann,Ann Lee", "bob,Bob Roe")
    assert desk.grades("name", "status", "auto_score") == {
        "ann": "Ann Lee graded 12",
        "bob": "Bob Roe missing blank",
        "eve": "blank graded 8",
    }
    [notice] = desk.report().notices
    assert (notice.text, [s.student_id for s in notice.students]) == ("Not on the roster.", ["eve"])


def test_marks_follow_a_student_to_the_id_that_a_later_roster_gives(desk):
    desk.hand_in("4021", other_ids=["mquill"])
    desk.mark("4021,why_shares,2,")
    desk.report()
    desk.roster("mquill,Mara Quill")
    assert desk.grades("total") == {"mquill": "13"}
    assert [path.name for path in (desk.folder / "feedback").iterdir()] == ["mquill.html"]


def test_names_and_ids_stay_text_and_stay_apart(desk):
    names = {
        "007": "Sam Lee",
        "7": "Sam Lee",
        "ann": 'Lee, "Ann" <b>',
        "ANN": "=1+1",
        "../up": "@x",
        "a/b": "Ζωή 王",
        "a_b": "\x1b[2J",
        "CON": "+1",
    }
    for student_id, name in names.items():
        desk.hand_in(student_id, name=name)
    assert desk.grades("name") == names | {"ANN": "'=1+1", "../up": "'@x", "CON": "'+1"}
    pages = list((desk.folder / "feedback").iterdir())
    assert len({page.name.casefold() for page in pages}) == len(names)
    assert not any("<b>)" in page.read_text() for page in [*pages, desk.folder / "index.html"])
    with Gradebook.open(desk.folder) as book:
        assert book.standing("ζωή 王").student_id == "a/b"
        with pytest.raises(Refusal, match="use an id: 007, 7"):
            book.standing("Sam Lee")


def test_a_group_shares_its_upload_and_marks_but_not_a_personal_total(desk):
    desk.hand_in("ann", "wrong", name="Ann Lee")
    desk.write("groups.csv", "student_id,group", "ann,Heron", "bob,heron", "cat,Heron")
    desk.report()
    assert list(desk.rows("marks/why_shares.csv")) == ["ann"]
    assert "ann, bob, cat" in (desk.folder / "marking" / "why_shares.html").read_text()
    desk.mark("ann,why_shares,2,", "cat,final total,5,Left early.")
    assert desk.grades("auto_score", "total") == {"ann": "8 10", "bob": "8 10", "cat": "8 5"}
    assert not any(other in desk.page("bob") for other in ("Ann Lee", "ann/", "Left early"))


def test_an_upload_in_the_name_of_a_group(desk):
    desk.hand_in("58", name="teamheron")
    desk.mark("58,why_shares,1,")
    desk.write("groups.csv", "student_id,group", "ann,Team Heron", "bob,Team Heron")
    assert desk.grades("total") == {"ann": "13", "bob": "13"}


def test_a_groups_upload_does_not_go_to_the_student_with_its_number(desk):
    desk.hand_in("58", name="Team Heron")
    desk.hand_in("team_egret", "wrong")
    desk.roster("57,Ann", "58,Bob", "59,Cat")
    desk.write("groups.csv", "student_id,group", "57,Team Heron", "59,Team Egret")
    assert desk.grades("auto_score") == {"57": "12", "58": "blank", "59": "8"}


def test_a_student_is_not_taken_for_the_group_with_their_number(desk):
    desk.hand_in("1", "wrong")
    desk.hand_in("2")
    desk.write("groups.csv", "student_id,group", "2,1", "3,1", "4,2", "5,1+")
    assert desk.grades("auto_score") == {"1": "8", "2": "12", "3": "12", "4": "blank", "5": "blank"}


def test_rival_uploads_of_a_group_need_times_or_a_person(desk):
    desk.hand_in("ann", "wrong")
    desk.hand_in("bob")
    desk.write("groups.csv", "student_id,group", "ann,Heron", "bob,Heron")
    assert set(desk.grades("status", "auto_score").values()) == {"needs_attention blank"}
    desk.hand_in("ann", "wrong", submitted=day(2))
    desk.hand_in("bob", submitted=day(1))
    assert desk.grades("auto_score") == {"ann": "8", "bob": "8"}
    desk.write("groups.csv", "student_id,group", "ann,Heron", "ann,Egret")
    with pytest.raises(Refusal, match="line 3: ann is in two groups"):
        desk.report()


def test_an_older_download_does_not_replace_a_later_attempt(desk):
    desk.hand_in("ann", submitted=day(2))
    desk.hand_in("ann", "wrong", submitted=day(1))
    assert desk.grades("auto_score") == {"ann": "12"}


def test_grading_the_wrong_download_can_be_undone(desk):
    desk.hand_in("ann", None, problem="This is another assignment.", submitted=day(9))
    assert desk.grades("status", "auto_score", "best") == {"ann": "needs_attention blank blank"}
    assert "This is another assignment." in desk.page("ann")
    desk.hand_in("ann", submitted=day(1))
    assert desk.grades("auto_score") == {"ann": "12"}
