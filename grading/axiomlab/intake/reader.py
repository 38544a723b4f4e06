"""Turns one student's files into a hand-in: the code, what it may import or open, and what a marker reads."""

import re
from collections.abc import Iterable, Sequence

from pathvalidate import is_valid_filepath

from axiomlab.course import Assignment
from axiomlab.kit.check.work import DATA
from axiomlab.sandbox.submission import Submission

from .answers import AnswerReader, is_answer_sheet
from .choice import Choice, Chooser
from .documents import Document, as_saved, is_code, read_document
from .handin import Handin
from .limits import MB, MOST_OWN_BYTES, Unfit
from .tree import File, Node, Walk

_RELEASED = {"readme.md", "handout.html", "requirements.txt", "pytest.ini", "timestamp.txt"}
_NOT_FOR_MARKERS = re.compile(r".*\.(py[cw]?|ipynb|csv|tsv|json|np[yz]|dat|toml|ini|cfg|lock|ya?ml|aux|log)")


class Reader:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.chooser = Chooser(assignment)
        self._answers = AnswerReader(assignment)
        self._data = {path.name: path.read_bytes() for path in assignment.data}

    def fill(self, handin: Handin, nodes: Iterable[Node]) -> Handin:
        """Whatever is wrong with the files becomes this hand-in's problem, and stops no other."""
        try:
            self._fill(handin, Walk().add(nodes))
        except Unfit as error:
            handin.submission, handin.problem = None, f"{error}."
        except OSError as error:
            handin.submission, handin.problem = None, f"A file cannot be read: {error}."
        return handin

    def holds_work(self, node: Node) -> bool:
        try:
            files = filter(self.chooser.may_be_work, Walk().add([node]).files)
            return any(self.chooser.is_candidate(read_document(file, self.assignment.name)) for file in files)
        except (Unfit, OSError):
            return True  # a person must look

    def _fill(self, handin: Handin, walk: Walk) -> None:
        choice = self.chooser.choose(walk.files, walk.damaged)
        answers = self._answers.read(walk.files, [*choice.candidates, *choice.others])
        handin.answers, handin.problem = answers.texts(), choice.problem
        handin.notes = [*handin.notes, *choice.notes, *answers.notes]
        handin.attachments = {file.path: file.read() for file in walk.files if self._is_attachment(file)}
        handin.attachments |= answers.attachments
        if document := choice.document:
            handin.origin = document.file.origin or handin.origin
            own = self._own_files(document, choice, walk.files, handin.notes)
            handin.submission = Submission(self.assignment.name, document.cells, own | self._data)
        elif near := next(iter([*choice.candidates, *choice.others]), None):
            stand_in = Document(File(near.file.folder + self.chooser.own_names[0], "", 0, bytes), near.cells)
            handin.helpers = self._own_files(stand_in, choice, walk.files, [])

    def _is_attachment(self, file: File) -> bool:
        name = as_saved(file.name).lower()
        ours = name in _RELEASED or file.name in self._data or is_answer_sheet(file)
        return not (ours or _NOT_FOR_MARKERS.fullmatch(name))

    def _own_files(
        self, graded: Document, choice: Choice, files: Sequence[File], notes: list[str]
    ) -> dict[str, bytes]:
        """Modules and data in or below the graded file's folder. The course's own data is never replaced."""
        documents = [*choice.candidates, *choice.others]
        imports = graded.imports.union(*(document.imports for document in documents))
        versions = {document.file.path for document in choice.candidates}
        own, room = graded.written_modules(), MOST_OWN_BYTES
        for file in sorted(
            files, key=lambda file: (not is_code(file), file.name != as_saved(file.name), file.size)
        ):
            if file is graded.file or not file.path.startswith(graded.file.folder):
                continue
            folder, saved = file.folder.removeprefix(graded.file.folder), as_saved(file.name)
            if saved.endswith(".py"):
                imported = (folder + saved).partition("/")[0].removesuffix(".py") in imports
                wanted = imported or (self.chooser.may_be_work(file) and file.path not in versions)
                path = folder + saved if wanted and folder + saved != self.chooser.own_names[0] else ""
            elif saved.endswith(DATA) and not (
                is_code(file) or is_answer_sheet(file) or saved.lower() in _RELEASED
            ):
                renamed = saved in graded.source and file.name not in graded.source
                path = folder + (saved if renamed else file.name)
            else:
                continue
            if not path or not self._has_room_for(path, own):
                continue
            if file.size > room:
                notes.append(
                    f"{file.name} was left out: helpers and data may take {MOST_OWN_BYTES // MB} MB in all."
                )
            else:
                own[path], room = file.read(), room - file.size
        return own

    def _has_room_for(self, path: str, own: dict[str, bytes]) -> bool:
        """Whether the sandbox can write it: a zip may use one name for both a file and a folder."""
        taken = [name.casefold() + "/" for name in (*own, *self._data)]
        wanted = path.casefold() + "/"
        clash = any(name.startswith(wanted) or wanted.startswith(name) for name in taken)
        return not clash and len(path.encode()) < 200 and is_valid_filepath(path)
