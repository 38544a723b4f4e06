"""Finds written answers, in answers.md or in a notebook. Text that has no clear place is never dropped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from axiomlab.course import Assignment
from axiomlab.kit.check.work import PLACEHOLDER

from .documents import Document, as_saved, read_text
from .limits import Unfit
from .tree import File

_PLACEHOLDER = re.compile(rf"[*_]?{re.escape(PLACEHOLDER.strip('*'))}[*_]?")
_ANSWER_CELL = re.compile(r"\s*\**Answer \(`?(\w+)`?\)\**:?")
_OUR_CELL = re.compile(r"\s*(### (\d+\.|Given:) |## )")


@dataclass
class Answers:
    found: dict[str, dict[str, str]] = field(default_factory=dict)  # problem, then text, then its source
    notes: list[str] = field(default_factory=list)
    attachments: dict[str, bytes] = field(default_factory=dict)

    def add(self, problem: str, text: str, source: str) -> None:
        if text := _PLACEHOLDER.sub("", text).strip():
            self.found.setdefault(problem, {}).setdefault(text, source)

    def texts(self) -> dict[str, str]:
        """Where there are several answers to a problem, the marker sees them all."""
        return {
            problem: "\n\n".join(
                f"*From {source}:*\n\n" * (len(texts) > 1) + text for text, source in texts.items()
            )
            for problem, texts in sorted(self.found.items())
        }


def is_answer_sheet(file: File) -> bool:
    return as_saved(file.name).lower() in ("answers.md", "answer.md", "answers.txt")


class AnswerReader:
    def __init__(self, assignment: Assignment) -> None:
        self._names = [problem.name for problem in assignment.written]
        self._titles = {
            _words(f"{number} {problem.header.title}"[cut:]): problem.name
            for number, problem in enumerate(assignment.items, 1)
            for cut in (0, len(str(number)))
            if problem.name in self._names
        }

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
        sections = list(self._sections(text))
        for problem, section in sections[1:]:
            answers.add(problem, section, file.name)
        if set(self._names) - {problem for problem, _ in sections} and text.strip():
            raise Unfit(f"{file.name} lacks the heading of a problem")
        if len([line for line in sections[0][1].split("\n") if line.strip()]) > 3:  # our title and advice
            raise Unfit(f"{file.name} has text above its first problem")

    def _sections(self, text: str) -> Iterator[tuple[str, str]]:
        problem, lines = "", list[str]()
        for line in text.split("\n"):
            if heading := self._heading(line):
                yield problem, "\n".join(lines)
                after = re.search(rf"\(`?{heading}`?\)[*_:# ]*(.*)", line)
                problem, lines = heading, [after[1]] if after else []
            else:
                lines.append(line)
        yield problem, "\n".join(lines)

    def _heading(self, line: str) -> str:
        """The problem that a heading names: by the name in brackets, as released, or by its title or name alone."""
        if not line.lstrip().startswith(("#", "**")):
            return ""
        named = (name for name in self._names if f"(`{name}`)" in line or f"({name})" in line)
        alone = (name for name in self._names if _words(line) == _words(name))
        return next(named, "") or next(alone, "") or self._titles.get(_words(line), "")

    def _read_notebook(self, document: Document, answers: Answers) -> None:
        """An answer runs on through the cells of text that the student added after it."""
        runs: list[tuple[str, list[str]]] = []
        problem = ""
        for number, cell in enumerate(document.notebook, 1):
            text = cell.text
            start = _ANSWER_CELL.match(text)
            ours = cell.metadata.get("axiomlab")
            named = start[1] if start else ours.get("answer") if isinstance(ours, dict) else None
            if named in self._names:
                problem, text = str(named), text[start.end() if start else 0 :]
                runs.append((problem, []))
            elif _OUR_CELL.match(text) and cell.cell_type != "code":
                problem = ""
            elif cell.cell_type == "code":
                continue
            if problem:
                runs[-1][1].append(text)
                answers.attachments |= {
                    f"cell-{number}-{name}": data for name, data in cell.pictures().items()
                }
        for problem, texts in runs:
            answers.add(problem, "\n\n".join(texts), document.file.name)


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
