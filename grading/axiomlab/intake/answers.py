"""Finds written answers, in answers.md or in a notebook. Text that has no clear place is never dropped."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from axiomlab.course import Assignment
from axiomlab.kit.check.blanks import added_to, is_untouched
from axiomlab.kit.check.headings import ANSWER_CELL, heading, headings, sections
from axiomlab.kit.check.work import PLACEHOLDER

from .documents import Document, as_saved, read_text
from .limits import Unfit
from .tree import File

_PLACEHOLDER = re.compile(rf"[*_]?{re.escape(PLACEHOLDER.strip('*'))}[*_]?|YOUR ANSWER HERE")  # or nbgrader's
_OUR_ADVICE = ("# Written answers", "The questions are in", "Put mathematics between")
_OUR_CODE = re.compile(r"^(def |check_exercise\(|check_all\()", re.MULTILINE)


@dataclass
class Answers:
    found: dict[str, dict[str, str]] = field(default_factory=dict)  # problem, then text, then its source
    notes: list[str] = field(default_factory=list)
    attachments: dict[str, bytes] = field(default_factory=dict)

    def add(self, problem: str, text: str, source: str) -> None:
        if text := _PLACEHOLDER.sub("", text).strip():
            texts = self.found.setdefault(problem, {})
            texts.setdefault(text, source)
            # Lines that were never filled in are kept only for the version that they name.
            self.found[problem] = {t: at for t, at in texts.items() if not is_untouched(t)} or texts

    def texts(self) -> dict[str, str]:
        """Where there are several answers to a problem, the marker sees them all."""
        return {problem: _joined(texts) for problem, texts in sorted(self.found.items())}


def is_answer_sheet(file: File) -> bool:
    return as_saved(file.name).lower() in ("answers.md", "answer.md", "answers.txt")


class AnswerReader:
    def __init__(self, assignment: Assignment) -> None:
        self._names = [problem.name for problem in assignment.written]
        numbered = enumerate(assignment.items, 1)
        self._titles = headings(
            (n, item.header.title, item.name) for n, item in numbered if item.name in self._names
        )
        self._questions = {problem.name: problem.question for problem in assignment.written}
        self._drawn = {template.name for template in assignment.templates}
        self._our_headings = (
            *(f"### {number}. {item.header.title}" for number, item in enumerate(assignment.items, 1)),
            *(f"## {assignment.course.topic_title(topic)}" for topic in assignment.topics),
            *("### Given: ", "## Experiment: ", "## Handing in", "## How to start", "## Contents"),
        )

    def read(self, files: Sequence[File], documents: Sequence[Document]) -> Answers:
        answers = Answers()
        if not self._names:
            return answers
        for file in filter(is_answer_sheet, files):
            try:
                self._read_sheet(file, answers)
            except Unfit as error:
                answers.notes.append(f"{error}, so the marker has it as an attachment.")
                answers.attachments[file.path] = file.read()
        for document in documents:
            self._read_notebook(document, answers)
        answers.notes += [
            f"`{problem}` has several answers, and the marker sees them all."
            for problem, texts in answers.found.items()
            if len(texts) > 1
        ]
        return answers

    def _read_sheet(self, file: File, answers: Answers) -> None:
        text = read_text(file)
        parts = list(sections(text, self._names, self._titles))
        for problem, section in parts[1:]:
            answers.add(problem, section, file.name)
        unplaced = any(line.strip() and not line.startswith(_OUR_ADVICE) for line in parts[0][1].split("\n"))
        headless = set(self._names) - {problem for problem, _ in parts}
        if (unplaced or (headless and len(parts) > 1)) and set(self._names) - answers.found.keys():
            raise Unfit(f"{file.name} may have an answer that is not under its problem's heading")

    def _read_notebook(self, document: Document, answers: Answers) -> None:
        """An answer is all that the student wrote between its question and our next heading."""
        runs: dict[str, list[str]] = defaultdict(list)
        problem = ""
        for number, cell in enumerate(document.notebook, 1):
            text = cell.text.strip()
            start = ANSWER_CELL.match(text)
            ours = cell.metadata.get("axiomlab")
            named = start[1] if start else ours.get("answer") if isinstance(ours, dict) else None
            if named in self._names and not (cell.cell_type == "code" and _OUR_CODE.search(text)):
                problem, text = str(named), text[start.end() if start else 0 :]
            elif cell.cell_type == "code":
                text = f"````python\n{text}\n````" if problem and text and not _OUR_CODE.search(text) else ""
            elif text.startswith(self._our_headings):
                problem = heading(text.partition("\n")[0], self._names, self._titles)
                if problem in self._drawn:
                    text = added_to(text)
                else:
                    text = text.partition(self._questions[problem])[2] if problem else ""
            if problem and text.strip():
                runs[problem].append(text.strip())
                pictures = cell.pictures().items()
                answers.attachments |= {f"cell-{number}-{name}": data for name, data in pictures}
        for problem, texts in runs.items():
            answers.add(problem, "\n\n".join(dict.fromkeys(texts)), document.file.name)


def _joined(texts: dict[str, str]) -> str:
    return "\n\n".join(f"*From {source}:*\n\n" * (len(texts) > 1) + text for text, source in texts.items())
