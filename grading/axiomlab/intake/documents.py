"""Reads a module, a notebook or a sheet of answers."""

import base64
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from importlib.util import decode_source
from typing import Any

import msgspec

from axiomlab.kit.check.work import MAGIC, imported, without_magics
from axiomlab.kit.statements import Cell

from .limits import MB, MOST_NOTEBOOK_BYTES, MOST_TEXT_BYTES, Empty, Unfit
from .tree import File

# What browsers, Canvas, file managers and Notepad add to a name.
_COPY = r"(?:-\d+|-[0-9a-f]{8}-[0-9a-f-]{27}| ?\(\d+\)| \d+|(?: -)? copy|-copy\d+)*"
_ADDED = re.compile(rf"(.+?){_COPY}(\.[a-z]\w*?)(?:{_COPY}(?:\2|\.txt|\.json))?", re.IGNORECASE)
_WRITES_MODULE = re.compile(r"\s*%%(?:writefile|file) +(\w+\.py) *\n")


def as_saved(name: str) -> str:
    """`helpers (2).PY.txt` was saved as `helpers.py`."""
    match = _ADDED.fullmatch(name)
    return match[1] + match[2].lower() if match else name


class NotebookCell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    metadata: dict[str, Any] = {}
    attachments: dict[str, dict[str, str | list[str]]] | None = None

    @property
    def text(self) -> str:
        return "".join(self.source) if isinstance(self.source, list) else self.source

    def pictures(self) -> dict[str, bytes]:
        found = {}
        for name, forms in (self.attachments or {}).items():
            with suppress(ValueError, StopIteration):
                found[re.sub(r"[^\w.-]", "_", name)] = base64.b64decode("".join(next(iter(forms.values()))))
        return found


class _Notebook(msgspec.Struct):
    cells: list[NotebookCell]


@dataclass(eq=False)
class Document:
    file: File
    cells: list[Cell]
    notebook: list[NotebookCell] = field(default_factory=list)

    @cached_property
    def source(self) -> str:
        return "\n".join(cell.source for cell in self.cells)

    @cached_property
    def imports(self) -> set[str]:
        lines = "\n".join(line for line in self.source.split("\n") if "import" in line)
        return set(imported(Cell("", lines)))

    def written_modules(self) -> dict[str, bytes]:
        """Those that its `%%writefile` cells would make."""
        starts = (_WRITES_MODULE.match(cell.text) for cell in self.notebook if cell.cell_type == "code")
        return {start[1]: start.string[start.end() :].encode() for start in starts if start}


def is_code(file: File) -> bool:
    return as_saved(file.name).endswith((".py", ".ipynb"))


def read_document(file: File, module: str) -> Document:
    """A module goes by the name `module`, so that its grade does not depend on what the file is called."""
    named_notebook = as_saved(file.name).endswith(".ipynb")
    _refuse_over(file.size, MOST_NOTEBOOK_BYTES if named_notebook else MOST_TEXT_BYTES, file.name)
    content = file.read().removeprefix(b"\xef\xbb\xbf" * named_notebook)
    if not content.strip():
        raise Empty(f"{file.name} is empty")
    if named_notebook or re.match(rb'\s*\{\s*"(cells|nbformat|metadata)"', content):
        return _read_notebook(file, content)
    try:
        source = decode_source(content)
    except (SyntaxError, ValueError, LookupError) as error:
        raise Unfit(f"Python cannot read {file.name}, which is not saved as UTF-8 ({error})") from error
    if "\0" in source or source.startswith(("{\\rtf", "%PDF")):
        raise Unfit(f"Python cannot read {file.name}, which is not plain UTF-8 text")
    return Document(file, [Cell(f"{module}.py", source)])


def read_text(file: File) -> str:
    _refuse_over(file.size, MOST_TEXT_BYTES, file.name)
    try:
        text = file.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unfit(f"{file.name} is not saved as UTF-8") from error
    if "\0" in text:
        raise Unfit(f"{file.name} is not saved as UTF-8")
    return re.sub(r"\r\n?", "\n", text)


def _read_notebook(file: File, content: bytes) -> Document:
    try:
        cells = msgspec.json.decode(content, type=_Notebook).cells
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Unfit(f"{file.name} is cut off, or is not a notebook ({error})") from error
    code = {number: cell.text for number, cell in enumerate(cells, 1) if cell.cell_type == "code"}
    _refuse_over(sum(map(len, code.values())), MOST_TEXT_BYTES, f"The code in {file.name}")
    return Document(file, [Cell(f"cell {number}", _plain(text)) for number, text in code.items()], cells)


@lru_cache(maxsize=128)  # most cells are as we released them
def _plain(source: str) -> str:
    return without_magics(source) if MAGIC.search(source) else source


def _refuse_over(size: int, most: int, what: str) -> None:
    if size > most:
        raise Unfit(f"{what} is over the limit of {most // MB} MB")
