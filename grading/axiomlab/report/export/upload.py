"""Fills in an LMS's own grade sheet. A grade that is not known is never written as zero."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook, Standing
from axiomlab.gradebook.files import as_cell, as_csv, write_whole
from axiomlab.gradebook.records import TOTAL, count, shown
from axiomlab.intake.roster import Roster, Student, is_points_row, name_key, read_roster
from axiomlab.intake.sheets import Row

from ..outputs import write_reports
from ..summary import news
from .columns import Column, carried, choose_column, has_mark, maximum_of
from .feedback import feedback_name, feedback_zip

MOST_LISTED = 10

_EXCUSED = ("ex", "excused", "exempt")
_WHERE_FROM = {
    "canvas": "Grades > Export",
    "moodle": "the assignment's Download grading worksheet",
    "blackboard": "the gradebook's Download",
    "brightspace": "Grades > Export, with Points grade and the students' names",
}


@dataclass(frozen=True)
class Request:
    system: str  # an LMS, or "csv"
    sheet: Path | None = None
    column: str = ""
    maximum: float | None = None
    missing_as_zero: bool = False
    code_only: bool = False


@dataclass
class _Upload:
    book: Gradebook
    request: Request
    maximum: float
    graded: int = 0
    pages: dict[str, Standing] = field(default_factory=dict)
    remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # and whom they concern

    def grade(self, standing: Standing, student: Student | None = None, marked: bool = False) -> float | None:
        """Scaled to the LMS's maximum. `marked` says that the LMS has a mark for them already."""
        if standing.status == "missing" and self.request.missing_as_zero and not marked:
            self.remarks["Given 0, as nothing was handed in"].append(standing.label)
            self.graded += 1
            return 0
        if standing.total is None:
            self.remarks[f"Left blank, as {_why_blank(standing)}"].append(standing.label)
            return None
        if self.request.code_only and (whole := standing.marks.get(TOTAL)) and whole.points is not None:
            self.remarks["Left blank, as their final total is not for code alone"].append(standing.label)
            return None
        self.graded += 1
        if name := feedback_name(self.book, self.request.system, standing, student):
            self.pages[name] = standing
        elif standing.upload:
            self.remarks["Not in the feedback zip, as Canvas has no upload of theirs"].append(standing.label)
        grade = standing.total * self.maximum / standing.total_max
        if round(grade, 2) > self.maximum:
            if self.request.system == "moodle":
                self.remarks["Cut to the maximum, as Moodle refuses more"].append(standing.label)
                return self.maximum
            self.remarks["Above the maximum, with the stretch bonus"].append(standing.label)
        return grade


def export(whole: Gradebook, request: Request) -> list[str]:
    """Writes the sheet and the feedback zip into export/, and returns what to tell the TA."""
    book = whole.code_only() if request.code_only else whole
    if not book.scheme.total_max:
        what = "the code of " * request.code_only + f"`{book.outline.name}`"
        raise Refusal(f"{what} is worth no points, so there is no grade to export")
    if request.system == "csv":
        if request.sheet or request.column:
            raise Refusal("--to csv takes no --sheet or --column; name the LMS that the sheet came from")
        upload = _Upload(book, request, request.maximum or book.scheme.total_max)
        content, place = _plain_sheet(upload), ""
    else:
        roster = _lms_sheet(book, request)
        column = choose_column(roster, book.outline, request.column)
        upload = _Upload(book, request, _maximum(column, request))
        content, place = _filled_sheet(upload, roster, column), f" in `{column.title}`"
    place = " for code alone" * request.code_only + place
    view = write_reports(whole)  # so that the pages agree with these grades
    sheet = book.folder / "export" / f"{request.system}.csv"
    pages = sheet.with_name(f"{request.system}-feedback.zip")
    write_whole(sheet, content)
    write_whole(pages, feedback_zip(book, request.system, upload.pages))
    scale = f"out of {shown(upload.maximum)}"
    if upload.maximum != book.scheme.total_max:
        scale += f" (scaled from {shown(book.scheme.total_max)})"
    return [
        f"Wrote {sheet}: {count(upload.graded, 'grade')}{place}, {scale}.",
        f"Wrote {pages}: {count(len(upload.pages), 'page')}.",
        *(f"{remark} ({len(whom)}): {_listed(whom)}" for remark, whom in sorted(upload.remarks.items())),
        *news(view),
    ]


def _lms_sheet(book: Gradebook, request: Request) -> Roster:
    system, path = request.system, request.sheet or book.store.roster
    roster = read_roster(path) if request.sheet or path.exists() else None
    if not roster or roster.kind != system:
        fault = f"{path} is not" if request.sheet else "an export needs"
        raise Refusal(
            f"{fault} {system.title()}'s own grade sheet. Get it from {_WHERE_FROM[system]}, for --sheet"
        )
    return roster


def _maximum(column: Column, request: Request) -> float:
    stated = maximum_of(column)
    if stated and request.maximum not in (None, stated):
        raise Refusal(f"the sheet says that `{column.title}` is out of {shown(stated)}; leave out --max")
    if maximum := stated or request.maximum:
        return maximum
    raise Refusal(f"the sheet does not say clearly what `{column.title}` is out of; give it with --max")


def _plain_sheet(upload: _Upload) -> bytes:
    rows = ([s.student_id, s.name, s.status, upload.grade(s), upload.maximum] for s in upload.book.standings)
    return as_csv([["student_id", "name", "status", "grade", "out_of"], *rows], "utf-8-sig")


def _filled_sheet(upload: _Upload, roster: Roster, column: Column) -> bytes:
    positions = carried(roster, column)

    def cells(row: Row, mark: str) -> list[str]:
        return [mark if k == column.position else _inert(row.cells[k].strip()) for k in positions]

    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if roster.kind == "blackboard" else csv.QUOTE_MINIMAL)
    writer.writerow(roster.sheet.columns[k].strip() for k in positions)
    if roster.kind == "canvas" and column.maximum:
        writer.writerow(cells(next(filter(is_points_row, roster.sheet.rows)), column.maximum))
    writer.writerows(cells(student.row, mark) for student, mark in _marks(upload, roster, column))
    return text.getvalue().encode("utf-8-sig" if roster.kind == "blackboard" else "utf-8")


def _marks(upload: _Upload, roster: Roster, column: Column) -> Iterator[tuple[Student, str]]:
    """A blank can erase a mark, so a student who has one in the LMS and none here gets no row."""
    standings = _matched(upload, roster)
    decimal_mark = "," if "," in column.maximum and "." not in column.maximum else "."
    for student in roster.students:
        standing, old = standings.get(student), student.row.cells[column.position].strip()
        label = standing.label if standing else f"{student.student_id} ({student.name})".removesuffix(" ()")
        if old.casefold() in _EXCUSED:
            upload.remarks["Still excused"].append(label)
            yield student, old
            continue
        if old.upper() == "N/A" or student.row.text("Grade can be changed").casefold() == "no":
            upload.remarks["Left out, as the LMS takes no grade for them"].append(label)
            continue
        if not standing:
            upload.remarks["Left blank, as grades.csv has no clear match"].append(label)
        grade = upload.grade(standing, student, has_mark(old)) if standing else None
        mark = shown(grade).replace(".", decimal_mark)
        if has_mark(old) and grade is None:
            upload.remarks["Of those left blank, these keep the mark that the LMS has"].append(label)
            continue
        if has_mark(old) and _digits(old) != _digits(mark):
            upload.remarks["Replaces another mark in the LMS"].append(f"{label} {old} to {mark}")
        yield student, mark


def _matched(upload: _Upload, roster: Roster) -> dict[Student, Standing]:
    standings = upload.book.standings
    uses = Counter(name_key(standing.name) for standing in standings)
    claims: dict[Student | None, list[Standing]] = defaultdict(list)
    for standing in standings:
        name = standing.name if uses[name_key(standing.name)] == 1 else ""
        claims[roster.match([standing.student_id, *standing.other_ids], name)].append(standing)
    matched = {student: found[0] for student, found in claims.items() if student and len(found) == 1}
    if not matched:
        raise Refusal(f"no student in {roster.sheet.path} has an id or a name that is in grades.csv")
    for student, found in claims.items():
        for standing in found if student not in matched else ():
            if standing.status != "missing":
                upload.remarks["Not exported, as the sheet has no clear match"].append(standing.label)
    return matched


def _why_blank(standing: Standing) -> str:
    if standing.status == "missing":
        return "nothing was handed in (--missing-as-zero gives 0)"
    if standing.status == "needs_attention":
        return "they need attention"
    return "a written answer is unmarked (--code-only does not wait)"


def _inert(cell: str) -> str:
    return cell if cell == "-" else as_cell(cell)  # Moodle's "no date"


def _digits(mark: str) -> str:
    mark = mark.replace(",", ".")
    return mark.rstrip("0").rstrip(".") if "." in mark else mark


def _listed(whom: list[str]) -> str:
    return ", ".join(whom[:MOST_LISTED]) + f" and {len(whom) - MOST_LISTED} more" * (len(whom) > MOST_LISTED)
