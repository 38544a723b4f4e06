"""Zips the feedback pages, under the names by which an LMS returns each to its student."""

import io
import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from axiomlab.gradebook import Gradebook, Standing
from axiomlab.intake.roster import Student

# Canvas shows a returned file under the name of the student's own upload.
_FOR_CANVAS = b"<!-- Your feedback is a web page. Rename this file to feedback.html, and open it. -->\n"


def feedback_name(book: Gradebook, system: str, standing: Standing, student: Student | None) -> str | None:
    """None if the LMS could not place the file."""
    if student and system == "canvas":
        # Canvas takes the first two numbers for the student and one of their uploads.
        uploads = book.person(standing.student_id).handed_in
        file_id = next((u.file_id for u in uploads if u.student_id == student.student_id and u.file_id), None)
        return file_id and f"{_letters(student.name)}_{student.student_id}_{file_id}_feedback.html"
    if student and system == "moodle":
        return f"{_letters(student.name)}_{student.student_id}_assignsubmission_file_feedback.html"
    return PurePosixPath(standing.feedback).name


def feedback_zip(book: Gradebook, system: str, pages: Mapping[str, Standing]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, standing in sorted(pages.items()):
            page = (book.folder / standing.feedback).read_bytes()
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, _FOR_CANVAS * (system == "canvas") + page, ZIP_DEFLATED)
    return buffer.getvalue()


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())[:40] or "student"
