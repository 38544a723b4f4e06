import pytest

from axiomlab.errors import Refusal
from axiomlab.intake import Handin
from axiomlab.intake.roster import read_roster
from axiomlab.intake.sheets import read_sheet

CLEAN = 'student_id,points,comment\n007,1.5,"Good, but ""terse"";\nsay more"\nb,,é\n'


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "a.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "a.csv"

    return save


def marks(path):
    rows = read_sheet(path, ["student_id", "points", "comment"])
    return [(row.text("student_id"), row.number("points"), row.text("comment")) for row in rows]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").replace("Good;", "Good,").replace("1.5", "1,5"),
        CLEAN.replace(",", "\t").replace("Good\t", "Good,").encode("utf-16"),
        CLEAN.replace("1.5", '"1,5"'),
        CLEAN.replace("student_id,points", " Student ID ,\u00a0POINTS"),
        CLEAN.replace("007,1.5,", " 007 , 1.5 , ").replace('more"', 'more" '),
        CLEAN.replace("\nb", "\n\n,,\n , ,\nb") + ",,\n",
        'Marks; week 3,,\n"Set ""1"""\n\n' + CLEAN,
        "sep=,\n" + CLEAN,
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("007", "007\0"),
        CLEAN.replace("é", "é,,"),
        CLEAN.replace("\nb", "\nstudent_id,points,comment\nb"),
    ],
)
def test_a_sheet_as_spreadsheets_save_it(saved, content):
    assert marks(saved(content)) == [("007", 1.5, 'Good, but "terse";\nsay more'), ("b", None, "é")]


@pytest.mark.parametrize(
    "content, message",
    [
        (CLEAN.encode("cp1252"), "line 4: this is not UTF-8"),
        (CLEAN.replace("1.5", "1,5"), "line 2: this row has more cells"),
        (CLEAN.replace("1.5", '"1,500"'), "could be 1.500 or 1500"),
        (CLEAN.replace("b,,", "b,nan,"), "line 4: `points` must be a plain number"),
        (CLEAN.replace("1.5", "1/2"), "not `1/2`"),
        (CLEAN.replace('more"', "more"), "line 2: a quote"),
        (CLEAN.replace("points", "score"), "needs a header row with the columns student_id, points"),
        (CLEAN.replace("comment", "comment,Points"), "two columns named `points`"),
        (b"PK\x03\x04", "is a workbook"),
        ("", "it is empty"),
    ],
)
def test_a_sheet_that_is_unclear_says_why(saved, content, message):
    with pytest.raises(Refusal, match=message):
        marks(saved(content))


@pytest.mark.parametrize(
    "content, expected",
    [
        ("student_id,name\n007,Mara Quill\n007,Mara Quill\n", ("plain", "007", "Mara Quill", [])),
        ("Surname;First name;Email;SID\nQuill;Mara;m@x;007\n", ("plain", "007", "Mara Quill", ["m@x"])),
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,A (5)\n,,,,,Manual Posting\n"
            '    Points Possible,,,,,40\n"Quill, Mara",4021,S1,mq,A,\n',
            ("canvas", "4021", "Quill, Mara", ["S1", "mq"]),
        ),
        (
            "Identifier,Full name,Email address,Grade\nParticipant 7310,Mara Quill,m@x,\n",
            ("moodle", "7310", "Mara Quill", ["m@x"]),
        ),
        (
            "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\nQuill\tMara\tmq\t007\t\n".encode(
                "utf-16"
            ),
            ("blackboard", "mq", "Mara Quill", ["007"]),
        ),
        ("ID,Student,Section\n,Points Possible,\n4021.0,Al,A\n", ("canvas", "4021", "Al", [])),
        ("OrgDefinedId,Username,End-of-Line Indicator\n#007,#mq,#\n", ("brightspace", "007", "", ["mq"])),
    ],
)
def test_each_kind_of_roster(saved, content, expected):
    roster = read_roster(saved(content))
    assert [(roster.kind, s.student_id, s.name, s.other_ids) for s in roster.students] == [expected]


@pytest.mark.parametrize(
    "rows, message",
    [
        ("7,Al\n7,Bo", "line 3: line 2 gives"),
        (",Al", "no id"),
        ("7,Al\nTotal,", "not a student"),
        ("2.03E+11,Al", "rounded"),
        ("", "no students"),
    ],
)
def test_a_faulty_roster(saved, rows, message):
    with pytest.raises(Refusal, match=message):
        read_roster(saved(f"student_id,name\n{rows}\n"))


@pytest.mark.parametrize(
    "fields, expected",
    [
        ({"student_id": "007"}, "007"),
        ({"student_id": "7"}, "7"),
        ({"student_id": "07"}, None),
        ({"student_id": "00123"}, "123"),  # a spreadsheet dropped the zeros
        ({"student_id": "x", "other_ids": ["MQ@x"]}, "123"),
        ({"student_id": "4021", "name": "quillmara"}, "123"),
        ({"student_id": "4021", "name": "nunezjose"}, "7"),
        ({"student_id": "4021", "name": "quillmara", "namesake": True}, None),
        ({"student_id": "4021", "name": "Bo Li"}, None),  # two have that name
        ({"student_id": "124", "name": "Mara Quill"}, None),  # another, who is not on the roster
        ({"student_id": "7", "name": "Mara Quill"}, "123"),  # an LMS's own number
        ({"student_id": "200", "name": "Mara Quill"}, "200"),
    ],
)
def test_matching_to_the_roster(saved, fields, expected):
    rows = "007,Bo Li,\n8,Bo Li,\n7,José Núñez,\n123,Mara Quill,mq@x\n200,Mara J. Quill,\n"
    student = read_roster(saved(f"student_id,name,email\n{rows}")).find(Handin(**fields))
    assert (student and student.student_id) == expected


def test_a_moodle_group_is_not_the_participant_with_its_number(saved):
    roster = read_roster(saved("Identifier,Full name,Group\nParticipant 58,Mara Quill,Team Ibis\n"))
    assert roster.find(Handin(student_id="58", name="Team Heron")).student_id == "Team Heron 58"
