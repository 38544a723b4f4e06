"""Synthetic students of the toy assignment. `right` earns 12 points, and `wrong` earns 8."""

import io
import json
import zipfile
from itertools import count

import pytest

from axiomlab.course.compose import module_source
from axiomlab.intake import read_class
from axiomlab.release.files import student_files


def encoded(content):
    return content.encode() if isinstance(content, str) else content


class Maker:
    def __init__(self, assignment, root):
        self.assignment, self.root, self.numbers = assignment, root, count()
        self.released = student_files(assignment)
        self.stub = self.released["sums.py"].decode()
        self.right = module_source(assignment.code)
        self.wrong = self.right.replace("entry in x)", "entry in x[1:])")

    def notebook(self, change=lambda cells: None, answer=None):
        """The released notebook, with its exercises done."""
        document = json.loads(self.released["sums.ipynb"])
        for cell in document["cells"]:
            cell["source"], ours = "".join(cell["source"]), cell["metadata"].get("axiomlab", {})
            if "exercise" in ours:
                cell["source"] = self.assignment.course.exercise(ours["exercise"]).answer
            if "answer" in ours and answer:
                cell["source"] = cell["source"].replace("*Your answer here.*", answer)
        change(document["cells"])
        return json.dumps(document)

    def sheet(self, answer):
        return self.released["answers.md"].decode().replace("*Your answer here.*", answer)

    def zipped(self, files, compression=zipfile.ZIP_DEFLATED):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", compression) as archive:
            for name, content in files.items():
                archive.writestr(name, encoded(content))
        return buffer.getvalue()

    def place(self, name):
        (folder := self.root / str(next(self.numbers))).mkdir()
        return folder / name

    def folder(self, files, name="class"):
        folder = self.place(name)
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(encoded(content))
        return folder

    def zip(self, files, name="download.zip"):
        (path := self.place(name)).write_bytes(self.zipped(files))
        return path

    def read(self, path):
        return {handin.student_id: handin for handin in read_class(path, self.assignment)}

    def student(self, files, pack=None):
        """The hand-in of one student, whose neighbour is read whatever they do."""
        files = {f"mara/{name}": content for name, content in files.items()} | {"zed/sums.py": self.right}
        found = self.read((pack or self.folder)(files))
        assert found.keys() == {"mara", "zed"}
        assert self.code(found["zed"]) == self.right
        return found["mara"]

    def code(self, handin):
        assert handin.submission, handin.problem
        return "\n".join(cell.source for cell in handin.submission.cells)


@pytest.fixture(scope="session")
def make(toy, tmp_path_factory):
    return Maker(toy.assignment("sums"), tmp_path_factory.mktemp("downloads"))


@pytest.fixture(params=["folder", "zip"])
def pack(request, make):
    return getattr(make, request.param)
