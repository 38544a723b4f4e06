"""Whose work is whose, in each kind of download."""

from datetime import UTC, datetime

import pytest

from axiomlab.errors import Refusal
from axiomlab.intake import read_class, read_one


def test_canvas(make, pack):
    files = {
        "quillmara_4021_90017_sums-1.py": "import helpers\n" + make.right,
        "quillmara_4021_90018_helpers-1.py": "",
        "quillmara_4021_90019_answers-2.md": make.sheet("Factor."),
        "quillmara_LATE_4022_90020_20271234_sums.py": make.wrong,
        "team_1_4023_90021_sums_submission.zip": make.zipped({"sums.py": make.right}),
        "núñezjosé_4024_text.html": "<p>Sorry</p>",
    }
    found = make.read(pack(files))
    assert {i: (h.name, h.late, h.namesake) for i, h in found.items()} == {
        "4021": ("quillmara", False, True),
        "4022": ("quillmara", True, True),
        "4023": ("team_1", False, False),
        "4024": ("núñezjosé", False, False),
    }
    assert found["4021"].origin == "quillmara_4021_90017_sums-1.py"
    assert found["4021"].submission.files == {"helpers.py": b""}
    assert found["4021"].answers == {"why_shares": "Factor."}
    assert (make.code(found["4022"]), make.code(found["4023"])) == (make.wrong, make.right)
    assert found["4024"].attachments == {"text.html": b"<p>Sorry</p>"}
    assert "only text.html" in found["4024"].problem


def test_canvas_with_numbered_groups_or_no_names(make):
    groups = {f"team_{n}_402{n}_9001{n}_sums.py": make.right for n in (1, 2)}
    assert list(make.read(make.zip(groups))) == ["4021", "4022"]
    anonymous = {"anon_k7Qx2_90017_sums.py": make.right, "LATE_anon_12345_90018_sums.py": make.right}
    assert {i: h.late for i, h in make.read(make.zip(anonymous)).items()} == {"k7Qx2": False, "12345": True}


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle(make, pack, joint):
    files = {
        f"Mara Quill_7310_assignsubmission_file{joint}sums.py": make.right,
        f"Mara Quill_7310_assignsubmission_onlinetext{joint}onlinetext.html": "Hello",
        f"Participant_7311_assignsubmission_file{joint}sums.py": make.wrong,
        f"Default group_assignsubmission_file{joint}sums.py": make.right,
    }
    found = make.read(pack(files))
    assert {i: (h.name, make.code(h), h.notes) for i, h in found.items()} == {
        "7310": ("Mara Quill", make.right, []),
        "7311": ("", make.wrong, []),
        "Default group": ("Default group", make.right, []),
    }
    assert list(found["7310"].attachments) == ["onlinetext.html"]


@pytest.mark.parametrize("receipts", [True, False])
def test_blackboard_takes_one_whole_attempt(make, pack, receipts):
    first, second = (f"Set_1_m_quill_attempt_2027-02-0{day}-21-15-09" for day in (3, 4))
    files = {
        f"{first}_sums.py": make.wrong,
        f"{first}_answers.md": make.sheet("Old."),
        f"{second}_sums.py": make.right,
        "Set_1_bo_attempt_2027-02-01-08-00-00_sums.py": make.wrong,
    }
    if receipts:
        files[f"{second}.txt"] = "Name: Mara (Em) Quill (m_quill)\r\nAssignment: Set_1\r\n"
    found = make.read(pack(files))
    mara = found["m_quill"]
    assert list(found) == ["bo", "m_quill"]
    assert (make.code(mara), mara.answers, mara.attachments) == (make.right, {}, {})
    assert (mara.name, mara.submitted) == ("Mara (Em) Quill" * receipts, datetime(2027, 2, 4, 21, 15, 9))
    assert mara.notes == ["Of 2 attempts, only the latest was read."]


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace_reads_unpadded_hours(make, pack, joint):
    files = {
        f"31877-5204 - Mara Quill-Ito - Feb 4, 2027 115 PM{joint}sums.py": make.wrong,
        f"31877-5204 - Mara Quill-Ito - Feb 4, 2027 120 PM{joint}sums.py": make.right,
        f"31877-5204 - Mara Quill-Ito - Feb 4, 2027 1259 PM{joint}sums.py": make.wrong,
        f"31878-5204 - bo7 - Bo Li - 5 February 2027 1201 AM{joint}sums - 2027 - final.py": make.right,
        "index.html": "",
    }
    found = make.read(pack(files))
    assert {i: (h.name, h.other_ids, h.submitted, make.code(h)) for i, h in found.items()} == {
        "31877": ("Mara Quill-Ito", [], datetime(2027, 2, 4, 13, 20), make.right),
        "31878": ("Bo Li", ["bo7"], datetime(2027, 2, 5, 0, 1), make.right),
    }


def test_attempts_in_an_unknown_language_are_not_guessed_at(make):
    files = {f"1-5 - Bo Li - {day} févr. 2027 2115/sums.py": make.right for day in (3, 12)}
    found = make.read(make.zip(files | {"2-5 - Al Ng - 3 févr. 2027 2115/sums.py": make.right}))
    assert not found["1"].submission and "which attempt is the latest" in found["1"].problem
    assert found["2"].submission and found["2"].submitted is None


GRADESCOPE = """---
submission_11:
  :submitters:
  - :name: Mara Quill
    :sid: '007'
    :email: mq@example.edu
  - :name: Bo Li
    :sid:
    :email: bo@example.edu
  :created_at: 2027-02-04 21:15:09.123456000 Z
  :results:
    output: |-
      one

      two
    tests: []
  :history:
  - :created_at: 2027-02-01 10:00:00.000000000 Z
submission_12:
  :submitters:
  - :name: Al Ng
    :sid: 0123
  :created_at: !ruby/timestamp 2027-02-04 13:00:00.000000000 -08:00
"""


def test_gradescope_gives_a_group_its_upload(make, pack):
    files = {"submission_metadata.yml": GRADESCOPE, "submission_11/sums.py": make.right}
    found = make.read(pack({f"assignment_5_export/{name}": text for name, text in files.items()}))
    assert list(found) == ["007", "0123", "bo@example.edu"]
    assert make.code(found["007"]) == make.code(found["bo@example.edu"]) == make.right
    assert found["007"].other_ids == ["mq@example.edu"]
    assert found["007"].submitted == datetime(2027, 2, 4, 21, 15, 9, 123456, UTC)
    assert found["0123"].submitted == datetime(2027, 2, 4, 21, tzinfo=UTC)
    assert "missing from the download" in found["0123"].problem


def test_gradescope_may_refer_back_to_an_earlier_attempt(make):
    metadata = GRADESCOPE.replace("  :history:\n", "  :history:\n  - :who: &1 Al Ng\n").replace(
        ": Al Ng", ": *1"
    )
    assert make.read(make.zip({"submission_metadata.yml": metadata}))["0123"].name == "Al Ng"


@pytest.mark.parametrize("name", ["sums", "01_sums", "ps1"])
@pytest.mark.parametrize("above", ["", "submitted/"])
def test_nbgrader(make, pack, name, above):
    time = "2027-02-04 21:15:09.000000 UTC"
    files = {
        f"{above}mara/{name}/sums.ipynb": make.notebook(),
        f"{above}mara/{name}/timestamp.txt": time,
        **{f"{above}{who}/ps0/{file}": time for who in ("mara", "bo") for file in ("timestamp.txt", "a.pdf")},
    }
    (mara,) = make.read(pack(files | ({"source/sums/sums.py": make.right} if above else {}))).values()
    assert (mara.student_id, mara.attachments) == ("mara", {})
    assert mara.submission and mara.submitted == datetime(2027, 2, 4, 21, 15, 9, tzinfo=UTC)


def test_a_student_cannot_set_their_own_time(make):
    handin = make.student({"sums/sums.py": make.right, "sums/timestamp.txt": "2020-01-01 00:00:00 UTC"})
    assert handin.submission and handin.submitted is None


@pytest.mark.parametrize("above", ["", "week 3/", "a/b/"])
def test_folders_repositories_and_loose_files(make, pack, above):
    files = {
        "007/sums.py": make.right,
        "7/src/sums.py": make.wrong,
        "sums-octo/sums.py": make.right,
        "john.doe.py": make.right,
        "john.doe.pdf": "%PDF",
        "kim.zip": make.zipped({"sums.py": make.right}),
        "roster.csv": "student_id\n",
        "__MACOSX/007/._sums.py": "",
    }
    found = make.read(pack({above + name: content for name, content in files.items()}))
    assert list(found) == ["007", "7", "john.doe", "kim", "sums-octo"]
    assert [make.code(handin) == make.right for handin in found.values()] == [True, False, True, True, True]
    assert (found["sums-octo"].other_ids, list(found["john.doe"].attachments)) == (["octo"], ["john.doe.pdf"])


def test_one_student(make):
    files = make.released | {"sums.py": make.right}
    for path in (
        make.folder(files, "mara"),
        make.zip(files, "mara.zip"),
        make.zip({f"01_sums/{name}": content for name, content in files.items()}, "mara.zip"),
        make.folder({"mara.py": make.right}) / "mara.py",
        make.folder({"mara/src/sums.py": make.right, "mara/tests/test_it.py": make.right}),
    ):
        assert {i: make.code(h) for i, h in make.read(path).items()} == {"mara": make.right}
        assert make.code(read_one(path, make.assignment, "x")) == make.right


def test_a_download_in_a_folder_and_a_folder_added_by_hand(make):
    files = {f"n_{n}_9001{n}_sums.py": make.right for n in (1, 2)}
    assert list(make.read(make.folder({"PS 1.zip": make.zipped(files), "notes.txt": ""}))) == ["1", "2"]
    assert list(make.read(make.folder(files | {"3/sums.py": make.right}))) == ["1", "2", "3"]


def test_one_attempt_by_its_lms_name(make):
    name = "Set_bo_attempt_2027-02-01-08-00-00_sums.py"
    folder = make.folder({name: make.right, name.replace("bo", "al"): make.wrong})
    handin = read_one(folder / name, make.assignment, "7")
    assert (handin.student_id, handin.notes, handin.submitted) == ("7", [], datetime(2027, 2, 1, 8))
    with pytest.raises(Refusal, match="several students"):
        read_one(folder, make.assignment, "7")


def test_a_download_that_cannot_be_used_says_why(make):
    whole = make.zipped({"a/sums.py": make.right, "b/sums.py": make.right})
    for path, cause in (
        (make.folder({"cut.zip": whole[:-40]}) / "cut.zip", "cut off"),
        (make.folder({"notes.txt": ""}), "holds no submissions"),
        (make.place("absent"), "does not exist"),
        (make.folder({"submission_metadata.yml": "a: ["}), "damaged"),
        (make.folder({"submission_metadata.yml": "a: b"}), "submitters"),
    ):
        with pytest.raises(Refusal, match=cause):
            make.read(path)


def test_a_student_is_read_only_when_their_turn_comes(make):
    folder = make.folder({"a/sums.py": make.right, "b/sums.py": make.right})
    handins = read_class(folder, make.assignment)
    next(handins)
    (folder / "b/sums.py").write_text(make.wrong)
    assert make.code(next(handins)) == make.wrong
