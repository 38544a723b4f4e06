"""From the release to grades.csv. Each of the two problems is worth 2 + 1 points."""

import json
import re
import zipfile

import pytest

from axiomlab.course.problems import as_typed
from axiomlab.course.versions import problem_of, stamp, version_of
from axiomlab.errors import Refusal
from axiomlab.kit.check.blanks import blank_lines

FULL, HELD = "graded 3 3 6", "needs_attention - - -"


def without_versions(sheet):
    return re.sub(r"Version .*", "", sheet)


def test_each_student_has_their_own_numbers_whoever_else_is_in_the_class(quiz):
    quiz.release("ann", "bob")
    before = (quiz.home / "zips" / "bob.zip").read_bytes()
    quiz.release("zed", "bob", "ann", "../up")
    assert (quiz.home / "zips" / "bob.zip").read_bytes() == before
    assert len({three for student in ("ann", "bob", "zed", "") for three in quiz.weights(student)}) == 8
    assert len(list(quiz.home.glob("zips/*.zip"))) == 4
    assert (quiz.home / "zips" / ".gitignore").read_text() == "*\n"


def test_no_release_holds_the_seed_or_a_key_and_the_staff_key_has_their_numbers(quiz, root):
    quiz.release("ann")
    with zipfile.ZipFile(quiz.home / "zips" / "ann.zip") as archive:
        released = b"".join(map(archive.read, archive.namelist())).decode()
    assert not [secret for secret in ("918273645", "secret working", "Upside down") if secret in released]
    keys = ["release", "quiz", "--format", "solutions", "--roster", quiz.roster("ann"), "--out"]
    quiz.run(*keys, quiz.home / "keys")
    key = (quiz.home / "keys" / "ann" / "quiz_key.md").read_text(encoding="utf-8")
    assert f"divide each weight by {sum(quiz.weights('ann')[0])}." in key
    with pytest.raises(Refusal, match="holds other files"):
        quiz.run(*keys, quiz.home / "zips")
    quiz.run("build")
    assert (root / "assignments" / "quiz" / "answers.md").read_text().count("Version COMMON-") == 2


def test_marks_and_clues_reach_the_sheet_and_the_page(quiz):
    quiz.release("ann", "bob", "cy", "di")
    quiz.hand_in("ann", quiz.sheet("ann"))
    quiz.hand_in("bob", quiz.sheet("bob", second="{b}/{a}"))
    quiz.hand_in("cy", quiz.file("cy", "answers.md"))
    grades = quiz.grade("--roster", quiz.home / "roster.csv")
    assert grades == {"ann": FULL, "bob": "graded 2 2 4", "cy": "graded 0 0 0", "di": "missing - - -"}
    assert "Upside down." in quiz.page("feedback/bob.html")


def test_the_ids_of_the_lms_need_not_be_those_of_the_roster(quiz):
    quiz.release("ann", "bob")
    quiz.hand_in("1001", quiz.sheet("ann"))
    quiz.hand_in("1002", quiz.sheet("bob", second="99"))
    assert quiz.grade() == {"1001": FULL, "1002": "graded 2 2 4"}
    quiz.hand_in("1003", quiz.sheet("ann"))
    assert quiz.grade() == {"1001": HELD, "1002": "graded 2 2 4", "1003": HELD}


def test_without_a_roster_everyone_has_the_common_numbers(quiz):
    quiz.hand_in("ann", quiz.sheet(""))
    quiz.hand_in("bob", quiz.sheet(""))
    quiz.hand_in("cy", without_versions(quiz.sheet("", second="99")))
    assert quiz.grade() == {"ann": FULL, "bob": FULL, "cy": "graded 2 2 4"}


def test_a_lost_version_line_is_made_up_for_or_goes_to_a_person(quiz):
    quiz.release("ann", "bob", "cy")
    quiz.hand_in("ann", without_versions(quiz.sheet("ann")))
    quiz.hand_in("bob", re.sub(r"Version .*", "", quiz.sheet("bob", second="99"), count=1))
    quiz.hand_in("1003", without_versions(quiz.sheet("cy")))
    assert quiz.grade() == {"ann": FULL, "bob": "graded 2 2 4", "1003": HELD}


def test_a_classmates_answers_or_sheet_are_flagged_and_a_person_decides(quiz):
    quiz.release("ann", "bob", "cy", "di", "ed")
    quiz.hand_in("ann", quiz.sheet("ann"))
    quiz.hand_in("bob", quiz.sheet("bob", numbers_of="ed"))
    quiz.hand_in("cy", quiz.sheet("ann"))
    quiz.hand_in("di", quiz.sheet(""))
    grades = quiz.grade("--roster", quiz.home / "roster.csv")
    assert grades == {"ann": FULL, "bob": HELD, "cy": HELD, "di": HELD, "ed": "missing - - -"}
    marking = quiz.page("marking/cake.html")
    assert all(
        text in marking for text in ("numbers of ed", "made for ann", "common numbers", "secret working")
    )
    assert not re.search("numbers of|secret working|right answer is", quiz.page("feedback/bob.html"))
    (quiz.out / "marks" / "mine.csv").write_text("student_id,item,points,comment\nbob,cake,0,\nbob,pie,1,\n")
    (quiz.out / "groups.csv").write_text("student_id,group\nann,pair\ncy,pair\n")
    quiz.run("report", quiz.out)
    assert quiz.grades() == grades | {"bob": "graded 0 1 1", "cy": FULL}


def test_what_cannot_be_read_or_may_be_in_a_scan_is_never_a_zero(quiz):
    quiz.hand_in("ann", quiz.sheet("", second="<b>about a half</b>"))
    quiz.hand_in("bob", quiz.file("", "answers.md"))
    quiz.hand_in("bob", "a picture", "scan.pdf")
    assert quiz.grade() == {"ann": HELD, "bob": HELD}
    assert "<b>about" not in quiz.page("marking/cake.html")


def test_a_changed_question_stops_the_marking_and_a_corrected_key_regrades(quiz, edit, root):
    quiz.hand_in("ann", quiz.sheet("", second="{a}/{b} + 1"))
    assert quiz.grade() == {"ann": "graded 2 2 4"}
    edit(", a / b,", ", a / b + 1,")
    assert quiz.grade() == {"ann": "graded 3 2 5"}
    edit("range(2, 60)", "range(3, 70)")
    quiz.run("report", quiz.out)
    assert quiz.grades() == {"ann": "graded 3 2 5"}
    assert quiz.grade() == {"ann": "needs_attention - 2 -"}


def test_answers_in_the_notebook_count_beside_an_untouched_sheet(quiz):
    notebook = json.loads(quiz.file("", "quiz.ipynb"))
    cell = next(cell for cell in notebook["cells"] if cell["id"] == "answer-cake")
    a, b, _ = quiz.weights("")[0]
    cell["source"] = "".join(cell["source"]) + f"{a}/{b}"
    quiz.hand_in("ann", json.dumps(notebook), "quiz.ipynb")
    quiz.hand_in("ann", quiz.file("", "answers.md"))
    question = notebook["cells"][notebook["cells"].index(cell) + 1]
    question["source"] = "".join(question["source"]).replace("numbers)*", "numbers)* 0.2, 0.3, 0.5")
    quiz.hand_in("bob", json.dumps(notebook), "quiz.ipynb")
    assert quiz.grade() == {"ann": "graded 1 0 1", "bob": "needs_attention 1 - -"}


def test_the_staff_copy_gets_full_marks(quiz):
    quiz.run("release", "quiz", "--format", "solutions", "--out", quiz.home / "class" / "model")
    assert quiz.grade() == {"model": FULL}


@pytest.mark.parametrize(
    ("old", "new"), [("a + b + c", "a - a"), ("weight=2", "weight=2, accept=lambda x: 1 / (x[0] - 9) > 9")]
)
def test_a_fault_in_a_template_costs_only_its_own_marks(quiz, edit, old, new):
    quiz.hand_in("ann", re.sub(r"\(a\) .*", "(a) 9, 9, 9", quiz.sheet(""), count=1))
    edit(old, new)
    assert quiz.grade() == {"ann": "needs_attention - 3 -"}
    assert "ZeroDivisionError" in quiz.printed


def test_where_many_share_a_key_one_fit_is_chance_and_two_are_flagged(quiz, edit):
    assignment = edit("range(2, 60)", "range(2, 5)").assignment("quiz")

    def sheet(student, **keys_of):
        text = ""
        for template in assignment.templates:
            version = version_of(assignment, student)
            sealed = stamp(assignment, problem_of(assignment, template, version), version)
            source = problem_of(
                assignment, template, version_of(assignment, keys_of.get(template.name, student))
            )
            typed = {letter: as_typed(blank.answer) for letter, blank in source.lettered.items()}
            text += f"## (`{template.name}`)\n{blank_lines(sealed, typed)}\n"
        return text

    def cake(student):
        return problem_of(assignment, assignment.templates[0], version_of(assignment, student)).question

    ids = [f"s{number}" for number in range(30)]
    once, twice = [student for student in ids if cake(student) != cake("s0")][:2]
    copied = {once: {"cake": "s0"}, twice: {"cake": "s0", "pie": "s0"}}
    for student in ids:
        quiz.hand_in(student, sheet(student, **copied.get(student, {})))
    grades = quiz.grade()
    assert (grades.pop(once), grades.pop(twice), set(grades.values())) == ("graded 0 3 3", HELD, {FULL})


def test_an_unchanged_class_is_not_marked_again(quiz, monkeypatch):
    quiz.hand_in("ann", quiz.sheet(""))
    assert quiz.grade() == {"ann": FULL}
    monkeypatch.delattr("axiomlab.generate.marks._Marker")
    assert quiz.grade() == {"ann": FULL}


def test_a_slip_that_lands_on_a_part_that_many_share_is_chance(quiz, edit):
    edit("shares = [a / total, b / total, c / total]", "shares = [a % 3, 0, 1]")
    assignment = edit().assignment("quiz")
    for number in range(30):
        version = version_of(assignment, f"s{number}")
        cake = problem_of(assignment, assignment.templates[0], version)
        first, second = (blank.answer for blank in cake.blanks)
        typed = {"a": as_typed([(first[0] + (number == 0)) % 3, 0, 1]), "b": as_typed(second)}
        quiz.hand_in(f"s{number}", f"## (`cake`)\n{blank_lines(stamp(assignment, cake, version), typed)}\n")
    assert quiz.grade()["s0"].split()[1] == "1"


def test_an_export_follows_a_new_group(quiz):
    quiz.release("ann", "cy")
    quiz.hand_in("ann", quiz.sheet("ann"))
    quiz.hand_in("cy", quiz.sheet("ann"))
    assert quiz.grade()["cy"] == HELD
    (quiz.out / "groups.csv").write_text("student_id,group\nann,pair\ncy,pair\n")
    assert "2 grades" in quiz.run("export", quiz.out, "--to", "csv")
