"""What one student, or one group, handed in."""

from datetime import datetime

import msgspec

from axiomlab.sandbox.submission import Submission


class Handin(msgspec.Struct, kw_only=True):
    student_id: str  # as the download gives it
    name: str = ""
    other_ids: list[str] = []  # what else the download knows them by, for matching to a roster
    namesake: bool = False  # another student in the download has this name, so it identifies neither
    origin: str = ""  # the graded file, as the TA would find it in the download
    submission: Submission | None = None
    problem: str = ""  # why there is no submission to grade
    helpers: dict[str, bytes] = {}  # with no submission: the modules and data that a regrade will need
    notes: list[str] = []  # what was done to find the work, for the student and the TA
    answers: dict[str, str] = {}  # written answers, by problem
    attachments: dict[str, bytes] = {}  # by relative path
    submitted: datetime | None = None  # with no zone where the download gives none
    late: bool | None = None  # the LMS's own flag, where it has one
    file_id: str = ""  # Canvas's number for an uploaded file, under which it takes feedback back
