"""Chooses the one file to grade, by what it holds. Where two could be meant, it chooses neither."""

import ast
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field

from axiomlab.course import Assignment
from axiomlab.kit.statements import split

from .documents import Document, as_saved, is_code, read_document
from .limits import MOST_CANDIDATES, Empty, Unfit
from .tree import File

_NEVER_WORK = re.compile(r"(check|experiment|conftest|setup|(site|user)customize|test_.*)\.py")
_SET_ASIDE = re.compile(r"(?<![a-z])(old|backups?|bak|scratch|drafts?|checkpoint)(?![a-z])")
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_DEFINITION = re.compile(r"def[ \t]+(\w+)")


@dataclass
class Choice:
    document: Document | None = None
    problem: str = ""
    notes: list[str] = field(default_factory=list)
    candidates: list[Document] = field(default_factory=list)
    others: list[Document] = field(default_factory=list)  # they define no exercise


class Chooser:
    def __init__(self, assignment: Assignment) -> None:
        self.module = assignment.name
        self.own_names = (f"{self.module}.py", f"{self.module}.ipynb")
        self._stubs = {exercise.name: exercise.stub for exercise in assignment.exercises}
        self._foreign = set(assignment.course.paths) - {code.name for code in assignment.code}
        names = "|".join(self._stubs) or "(?!)"
        self._bound = re.compile(rf"^(?:{names})[ \t]*=|^from (?!{self.module}\b).*\b(?:{names})\b", re.M)

    def is_own_name(self, name: str) -> bool:
        return as_saved(name).lower() in map(str.lower, self.own_names)

    def may_be_work(self, file: File) -> bool:
        return is_code(file) and (
            self.is_own_name(file.name) or not _NEVER_WORK.fullmatch(as_saved(file.name))
        )

    def is_candidate(self, document: Document) -> bool:
        """Whether it is about this assignment. Two assignments may share a few exercises."""
        defined = set(_DEFINITION.findall(document.source))
        ours = len(defined & self._stubs.keys())
        if len(defined & self._foreign) > ours and 2 * ours < len(self._stubs):
            return False
        if ours or not self.is_own_name(document.file.name):
            return bool(ours)
        return not self._stubs or bool(self._bound.search(document.source))

    def choose(self, files: Sequence[File], damaged: Sequence[str]) -> Choice:
        choice = Choice()
        unread = dict.fromkeys(damaged, "")  # why each file could not be read, and its name if it may be code
        for file in filter(self.may_be_work, files):
            try:
                document = read_document(file, self.module)
            except Empty as error:
                unread |= {} if file.name == "__init__.py" else {str(error): ""}
            except Unfit as error:
                unread[str(error)] = file.name
            else:
                (choice.candidates if self.is_candidate(document) else choice.others).append(document)
        unread |= {f"{f.name} is not a zip, so it was not opened": "" for f in files if _is_archive(f)}
        try:
            choice.document = self._best(choice, unread, files)
        except Unfit as error:
            choice.problem = f"{error}."
        return choice

    def _best(self, choice: Choice, unread: dict[str, str], files: Sequence[File]) -> Document:
        if not choice.candidates and not self._stubs:
            return Document(File(self.own_names[0], "", 0, bytes), [])  # only written problems
        if not choice.candidates:
            raise Unfit("; ".join(unread) or self._why_none(choice, files))
        ordered = sorted(choice.candidates, key=self._preference)
        distinct = list({document.source: document for document in reversed(ordered)}.values())
        if len(distinct) > MOST_CANDIDATES:
            raise Unfit(f"The submission is over the limit of {MOST_CANDIDATES} versions of the work")
        begun = [document for document in ordered if document in distinct and not self._untouched(document)]
        if gatherer := self._gatherer(choice, begun):
            return gatherer
        if len(begun) > 1 or unread:  # parsing is slow, and is needed only here
            begun = [document for document in begun if self._started(document)]
        spoilt = [why for why, name in unread.items() if as_saved(name).lower() == self.own_names[0].lower()]
        if spoilt or (unread and not begun):
            raise Unfit("; ".join(spoilt or [*unread, f"no exercise is started in {ordered[0].file.name}"]))
        choice.notes += [f"{why}. It was left out." for why in unread]
        best = self._among(begun, choice) if begun else ordered[0]
        if not begun:
            choice.notes.append(f"No exercise is started in {best.file.name}.")
        elif best.file.name not in self.own_names:
            choice.notes.append(f"{best.file.name} was graded as {self.own_names[bool(best.notebook)]}.")
        elif best is not ordered[0] and ordered[0] not in begun:
            choice.notes.append(f"{best.file.name} was graded, as {ordered[0].file.name} has no work in it.")
        return best

    def _gatherer(self, choice: Choice, begun: list[Document]) -> Document | None:
        """A module of the right name that takes all its exercises from the student's other modules."""
        for document in choice.others:
            if self.is_own_name(document.file.name) and begun and all(_imports(document, d) for d in begun):
                return document
        return None

    def _among(self, begun: list[Document], choice: Choice) -> Document:
        def is_helper(document: Document) -> bool:
            named = self.is_own_name(document.file.name)
            return not named and any(_imports(other, document) for other in begun if other is not document)

        mains = [document for document in begun if not is_helper(document)] or begun
        current = [d for d in mains if not _SET_ASIDE.search(self._words(d))] or mains
        if not all(self._alike(current[0], other) for other in current[1:]):
            places = [document.file.origin for document in current]
            raise Unfit(
                f"{', '.join(places[:-1])} and {places[-1]} hold different work, and either could be meant. "
                "Choose one with `axiomlab regrade`"
            )
        choice.notes += [
            f"{d.file.path} was left out: "
            + ("it holds the same work." if d in current else "it is named as a draft.")
            for d in mains
            if d is not current[0]
        ]
        return current[0]

    def _words(self, document: Document) -> str:
        """Its path without the folder that holds the whole submission, whose name means nothing."""
        return "/".join(document.file.path.lower().split("/")[-2:]).replace(self.module.lower(), "")

    def _preference(self, document: Document) -> tuple[bool, bool, bool, int, str]:
        name, path = document.file.name, document.file.path
        return (
            not self.is_own_name(name),
            name not in self.own_names,
            bool(document.notebook),
            path.count("/"),
            path,
        )

    def _untouched(self, document: Document) -> bool:
        """Known without parsing: each stub is there, and nothing else is done under its name."""
        rest = document.source
        for stub in self._stubs.values():
            before, found, after = rest.partition(stub)
            if not found or after.lstrip("\n").startswith((" ", "\t")):
                return False
            rest = before + after
        return not (self._stubs.keys() & set(_DEFINITION.findall(rest)) or self._bound.search(rest))

    def _started(self, document: Document) -> set[str]:
        last = {name: statement for statement in split(document.cells) for name in statement.binds}
        return {
            name
            for name in self._stubs.keys() & last.keys()
            if not last[name].empty and not last[name].imports.startswith(f"{self.module}.")
        }

    def _alike(self, first: Document, second: Document) -> bool:
        """As a notebook and the module exported from it are: only comments and layout differ."""
        one, other = _bindings(first), _bindings(second)
        return one is not None and one == other

    def _why_none(self, choice: Choice, files: Sequence[File]) -> str:
        if choice.others:
            names = ", ".join(document.file.name for document in choice.others[:5])
            return f"The exercises of `{self.module}` are not in {names}, which may be for another assignment"
        if files:
            return f"There is no module or notebook, only {', '.join(file.name for file in files[:5])}"
        return "The submission is empty"


def _is_archive(file: File) -> bool:
    return file.name.lower().endswith(_OTHER_ARCHIVES)


def _imports(importer: Document, helper: Document) -> bool:
    place = helper.file.path.removeprefix(importer.file.folder).partition("/")[0]
    return as_saved(place).removesuffix(".py") in importer.imports


def _bindings(document: Document) -> list[str] | None:
    """Its top-level statements but for bare calls and strings; None if it does not parse."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = [node for cell in document.cells for node in ast.parse(cell.source).body]
            return [ast.dump(node) for node in nodes if not isinstance(node, ast.Expr | ast.Pass)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
