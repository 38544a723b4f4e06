"""What each LMS's grade sheet looks like: which columns hold marks, and which an upload must carry."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from axiomlab.errors import Refusal
from axiomlab.gradebook import Outline
from axiomlab.intake.roster import Roster, is_points_row
from axiomlab.intake.sheets import Sheet, column_key

_CANVAS = re.compile(r"(.+) \((\d+)\)")
_BLACKBOARD = re.compile(r"(.+) \[[^\]:]+: *([\d.,]+) *([^\]]*)\] *\|(\d+)")
_BLACKBOARD_NOT_POINTS = ("percentage", "letter", "text", "complete/incomplete")
_BRIGHTSPACE = re.compile(r"(.+) Points Grade(?: <Numeric.*?(?:Max ?Points: *([\d.,]+).*)?>)?", re.IGNORECASE)
_NO_MARK = ("", "-", "needs grading", "in progress")

_CARRIED = {
    "canvas": (
        *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
        *("Integration ID", "Root Account", "Section"),
    ),
    "moodle": (
        *("Identifier", "Full name", "ID number", "Email address", "Status", "Group", "Maximum Grade"),
        *("Grade can be changed", "Last modified (submission)", "Last modified (grade)"),
    ),
    "blackboard": ("Last Name", "First Name", "Username", "Student ID"),
    "brightspace": ("OrgDefinedId", "Username", "End-of-Line Indicator"),
}


@dataclass(frozen=True)
class Column:
    position: int
    title: str
    maximum: str  # as it is written
    number: str = ""  # the LMS's own, if the header has one


def carried(roster: Roster, column: Column) -> list[int]:
    """No other assignment's column is among them, so an upload cannot bring back old marks."""
    wanted = set(map(column_key, _CARRIED[roster.kind]))
    return [k for k, key in enumerate(roster.sheet.keys) if key in wanted or k == column.position]


def has_mark(cell: str) -> bool:
    return not cell.strip().casefold().startswith(_NO_MARK[2:]) and cell.strip() not in _NO_MARK


def choose_column(roster: Roster, outline: Outline, typed: str) -> Column:
    """The one that is asked for, or named after the assignment, or else the only one and still empty."""
    sheet, columns = roster.sheet, list(_LAYOUTS[roster.kind](roster.sheet))
    if not columns:
        raise Refusal(f"{sheet.path} has no column for points; create the assignment, and download it again")
    if roster.kind == "moodle":  # a worksheet is for one assignment
        return columns[0]
    if typed:
        key = column_key(typed)
        found = [c for c in columns if key in (column_key(c.title), c.number, sheet.keys[c.position])]
    else:
        names = [_words(outline.name), _words(outline.title)]
        found = [column for column in columns if any(name in _words(column.title) for name in names)]
        if len(columns) == 1 and not any(has_mark(s.row.cells[columns[0].position]) for s in roster.students):
            found = columns
    if len(found) != 1:
        listed = "".join(f"\n  {sheet.columns[column.position].strip()}" for column in found or columns)
        doubt = f"`{typed}` does not name one column" if typed else f"which column is for `{outline.name}`?"
        raise Refusal(f"{doubt} Give --column with the title of one of these, from {sheet.path}:{listed}")
    return found[0]


def maximum_of(column: Column) -> float | None:
    """As in `40`, `40,00` or `1,000.00`. None where it is missing or could be read in two ways."""
    text = column.maximum
    if grouped := re.fullmatch(r"(\d{1,3}(?:[., \u00a0]\d{3})+)[.,](\d\d?)", text):
        text = re.sub(r"\D", "", grouped[1]) + "." + grouped[2]
    if not re.fullmatch(r"\d+([.,](\d\d?|\d{4,}))?", text):
        return None
    return float(text.replace(",", ".")) or None


def _canvas(sheet: Sheet) -> Iterator[Column]:
    points = next(filter(is_points_row, sheet.rows), None)
    for position, header in enumerate(sheet.columns):
        if match := _CANVAS.fullmatch(header.strip()):
            yield Column(position, match[1], points.cells[position].strip() if points else "", match[2])


def _moodle(sheet: Sheet) -> Iterator[Column]:
    if sheet.has("Scale"):
        raise Refusal(f"{sheet.path} is for an assignment that is graded on a scale; change it to points")
    if not sheet.has("Last modified (grade)"):
        raise Refusal(f"{sheet.path} lacks the column `Last modified (grade)`, which Moodle needs back")
    if sheet.has("Grade"):
        yield Column(sheet.position("Grade"), "Grade", sheet.rows[0].text("Maximum Grade"))


def _blackboard(sheet: Sheet) -> Iterator[Column]:
    for position, header in enumerate(sheet.columns):
        match = _BLACKBOARD.fullmatch(header.strip())
        if match and match[3].casefold() not in _BLACKBOARD_NOT_POINTS:
            yield Column(position, match[1], match[2], match[4])


def _brightspace(sheet: Sheet) -> Iterator[Column]:
    for position, header in enumerate(sheet.columns):
        if match := _BRIGHTSPACE.fullmatch(header.strip()):
            yield Column(position, match[1], match[2] or "")


_LAYOUTS = {"canvas": _canvas, "moodle": _moodle, "blackboard": _blackboard, "brightspace": _brightspace}


def _words(text: str) -> str:
    words = re.findall(r"[^\W_]+", text.casefold())
    return f" {' '.join(words)} "
