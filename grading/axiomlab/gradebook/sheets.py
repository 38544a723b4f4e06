"""The sheets that staff fill in. The tool adds new ones, and never changes one that exists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from axiomlab.errors import Refusal
from axiomlab.intake.sheets import Row, read_sheet

from .files import as_csv, unused, write_whole
from .people import People, Person
from .policy import Policy, blank_policy
from .records import PENALTY, TOTAL, Mark, Outline, Standing, count, shown

PERSONAL = (PENALTY, TOTAL)  # every other item is a group's
MOST_DAYS = 366

_BLANK = {
    "marks/overrides.csv": ["student_id", "item", "points", "comment"],
    "late.csv": ["student_id", "extension", "submitted"],
    "groups.csv": ["student_id", "group"],
}
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_FOR_EXCEL = "utf-8-sig"


@dataclass
class Times:
    extensions: dict[Person, datetime] = field(default_factory=dict)
    submitted: dict[tuple[str, str], datetime] = field(default_factory=dict)  # by team
    strangers: list[str] = field(default_factory=list)


def _rows(path: Path, required: Sequence[str]) -> list[tuple[Row, str]]:
    """Refuses a workbook that is newer than its CSV, as what was typed in it would be missed."""
    for workbook in map(path.with_suffix, _WORKBOOKS):
        if workbook.exists() and not (path.exists() and path.stat().st_mtime > workbook.stat().st_mtime):
            raise Refusal(f"{workbook} cannot be read: save it as CSV (UTF-8), under the name {path.name}")
    return [(row, row.place) for row in read_sheet(path, required)] if path.exists() else []


def _mark_sheets(folder: Path) -> list[Path]:
    """Not hidden files, nor the lock files and backups that editors leave."""
    paths = (folder / "marks").rglob("*")
    visible = [path for path in paths if not any(part[0] in ".~" for part in path.relative_to(folder).parts)]
    workbooks = {path.with_suffix(".csv") for path in visible if path.suffix in _WORKBOOKS}
    return sorted(workbooks | {path for path in visible if path.suffix.lower() in (".csv", ".tsv", ".txt")})


def read_groups(folder: Path, people: People) -> None:
    spelling: dict[str, str] = {}
    for row, where in _rows(folder / "groups.csv", _BLANK["groups.csv"]):
        if group := row.text("group"):
            people.enrol(
                row.text("student_id"), spelling.setdefault("".join(group.casefold().split()), group), where
            )
    people.pool()


def read_times(folder: Path, people: People, policy: Policy) -> Times:
    times = Times()
    for row, where in _rows(folder / "late.csv", _BLANK["late.csv"]):
        if not (row.text("extension") or row.text("submitted")):
            continue
        if not (due := policy.due):
            raise Refusal(f"{where}: there is no deadline; set one in policy.toml")
        if not (person := people.expect(row.text("student_id"), where)):
            times.strangers.append(f"{where}: nobody has the id `{row.text('student_id')}`.")
            continue
        if row.text("extension"):
            until = _extended(row, where, policy, due)
            if times.extensions.setdefault(person, until) != until:
                raise Refusal(f"{where}: {person.student_id} has another extension above; keep one")
        if row.text("submitted"):
            time = policy.time(row.text("submitted"), where)
            if times.submitted.setdefault(person.team, time) != time:
                raise Refusal(f"{where}: this work has another time above; keep one")
    return times


def _extended(row: Row, where: str, policy: Policy, due: datetime) -> datetime:
    if any(sign in row.text("extension")[1:] for sign in "-/:"):
        return policy.time(row.text("extension"), where)
    days = row.number("extension") or 0
    if not 0 <= days <= MOST_DAYS:
        raise Refusal(f"{where}: an extension is a new deadline, or from 0 to {MOST_DAYS} days")
    return due + timedelta(days)


def read_marks(folder: Path, people: People, outline: Outline) -> Iterator[Mark]:
    """Every row of every sheet in marks/, the unfilled ones too, under each student's own id."""
    items = {name.lower(): name for name in (*PERSONAL, *(item.name for item in outline.items))}
    for path in _mark_sheets(folder):
        seen: set[tuple[str, str]] = set()
        for row, where in _rows(path, _BLANK["marks/overrides.csv"]):
            typed, item = row.text("student_id"), row.text("item")
            item = items.get(item.lower(), item)
            points, comment = row.number("points"), row.text("comment")
            filled = points is not None or comment
            if not (person := people.find(typed, where)):
                if filled:
                    raise Refusal(f"{where}: nobody has the id `{typed}`; write it as grades.csv has it")
                continue
            # This also catches the ids 007 and 7, once a spreadsheet has made them one.
            if (typed, item) in seen:
                raise Refusal(
                    f"{where}: this sheet has `{item}` of `{typed}` twice; keep one, or mend the id"
                )
            seen.add((typed, item))
            source = f"{path.relative_to(folder).as_posix()}, line {row.line}"
            mark = Mark(person.student_id, item, points, comment, source)
            if filled:
                check_mark(mark, outline, where)
            yield mark


def check_mark(mark: Mark, outline: Outline, where: str) -> None:
    most = {item.name: item.points for item in outline.items} | dict.fromkeys(PERSONAL, 10_000)
    if mark.item not in most:
        raise Refusal(f"{where}: there is no item `{mark.item}`; choose from {', '.join(most)}")
    if mark.points is None:
        return
    if not 0 <= mark.points <= most[mark.item]:
        raise Refusal(
            f"{where}: `{mark.item}` takes 0 to {shown(most[mark.item])} points, not {mark.points:g}"
        )
    if not mark.comment and all(mark.item != item.name for item in outline.written):
        raise Refusal(f"{where}: an override needs its reason, in the column `comment`")


def add_blanks(folder: Path, outline: Outline, unlisted: dict[str, list[Standing]]) -> None:
    """Write the policy and sheets that are not there, and a new sheet for the answers that none lists."""
    blanks = {name: as_csv([columns], _FOR_EXCEL) for name, columns in _BLANK.items()}
    for name, content in (blanks | {"policy.toml": blank_policy(outline).encode()}).items():
        if not (folder / name).exists():
            write_whole(folder / name, content)
    for item in outline.written:
        rows = [
            [
                standing.student_id,
                standing.name,
                item.name,
                _gist(standing, item.name),
                item.points,
                None,
                None,
            ]
            for standing in unlisted.get(item.name, [])
        ]
        if rows:
            header = ["student_id", "name", "item", "answer", "out_of", "points", "comment"]
            write_whole(unused(folder / "marks" / f"{item.name}.csv"), as_csv([header, *rows], _FOR_EXCEL))


def _gist(standing: Standing, problem: str) -> str:
    assert standing.upload
    words = len(standing.upload.answers.get(problem, "").split())
    return count(words, "word") if words else "see attachments" if standing.upload.attached else "none"
