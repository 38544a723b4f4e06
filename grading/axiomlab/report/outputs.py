"""Writes everything in an output folder that is made from the gradebook."""

from collections import defaultdict
from pathlib import Path, PurePosixPath

from pathvalidate import sanitize_filename

from axiomlab.gradebook import Gradebook, Item, Outline, Standing
from axiomlab.gradebook.changes import Changes
from axiomlab.gradebook.files import as_csv, unused, write_whole
from axiomlab.judge.fingerprint import digest

from .feedback import write_feedback
from .overview import Notice, Overview
from .pages import remove_other_pages, render, write_page

# Any other attachment, such as a web page or a script, could run when a marker opens it.
_HARMLESS = {
    ".pdf",
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".heic",
    ".webp",
    ".docx",
    ".odt",
    ".txt",
    ".md",
    ".tex",
}


def write_reports(book: Gradebook) -> Overview:
    """The book must be open for writing. A sheet that cannot be read stops it before any change."""
    changes = Changes(book)
    overview = Overview(book, changes)
    if aside := _write_grades(book):
        overview.notices.append(
            Notice(f"grades.csv had been edited, and is now {aside.name}. To change a grade, use marks/.")
        )
    book.add_blank_sheets()
    common = digest(book.outline, book.scheme.worth, book.policy.stretch)
    remove_other_pages(book.folder / "feedback", {book.folder / s.feedback for s in book.standings})
    for standing in book.standings:
        write_feedback(book, standing, common)
    _write_marking(book, common)
    page = render("index.html", outline=book.outline, scheme=book.scheme, due=book.policy.due, view=overview)
    write_whole(book.folder / "index.html", f"<!DOCTYPE html>\n{page}".encode())
    changes.remember()
    return overview


def _write_grades(book: Gradebook) -> Path | None:
    """Returns where the earlier grades.csv went, if someone had changed it."""
    content = as_csv([_header(book.outline), *map(_row, book.standings)])
    path, aside = book.folder / "grades.csv", None
    found = digest(path.read_bytes()) if path.exists() else ""
    if found == digest(content):
        return None
    ours = book.store.fact("grades", list[str], [])
    if found and found not in ours:
        aside = path.rename(unused(path.with_stem("grades.edited")))
    with book.store.transaction:
        book.store.set_fact("grades", [*ours, digest(content)])
    write_whole(path, content)
    return aside


def _header(outline: Outline) -> list[str]:
    first, middle = ["student_id", "name", "status", "auto_score", "auto_max"], ["penalty", "total"]

    def column(item: Item) -> str:
        return f"{item.name} (item)" if item.name.lower() in (*first, *middle) else item.name

    return [*first, *map(column, outline.written), *middle, *map(column, outline.exercises)]


def _row(s: Standing) -> list[str | float | None]:
    first = s.student_id, s.name, s.status, s.auto_score, s.auto_max
    return [*first, *s.written.values(), s.penalty, s.total, *s.exercises.values()]


def _write_marking(book: Gradebook, common: str) -> None:
    """A page for each written problem, with one answer for each student or group."""
    teams: dict[object, list[Standing]] = defaultdict(list)
    for standing in book.standings:
        if standing.upload:
            teams[book.person(standing.student_id).team].append(standing)
    entries = [
        (", ".join(s.student_id for s in team), team[0], _write_attachments(book, team[0]))
        for team in teams.values()
    ]

    def write(item: Item) -> Path:
        path = book.folder / "marking" / f"{item.name}.html"
        asked = {ids: m for ids, s, _ in entries if (m := s.marks.get(item.name)) and m.query}
        answers = [
            (ids, s.group, s.upload.answers.get(item.name, ""), links)
            for ids, s, links in entries
            if s.upload and (ids in asked or not item.drawn)
        ]
        context = {"outline": book.outline, "item": item, "answers": answers, "asked": asked}
        write_page(path, "marking.html", (common, answers, asked), lambda: context)
        return path

    remove_other_pages(book.folder / "marking", [write(item) for item in book.outline.written])


def _write_attachments(book: Gradebook, standing: Standing) -> dict[str, str]:
    links = {}
    for name, mark in standing.upload.attached.items() if standing.upload else ():
        path = PurePosixPath(name)
        suffix = path.suffix if path.suffix.lower() in _HARMLESS else f"{path.suffix[:9]}.txt"
        links[name] = f"attachments/{mark[:16]}/{sanitize_filename(f'{path.stem[:40]}{suffix}', '_')}"
        if not (book.folder / links[name]).exists():
            write_whole(book.folder / links[name], book.store.file(mark))
    return links
