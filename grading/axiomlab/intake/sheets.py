"""Reads CSV as spreadsheets save it: any usual separator, decimal commas, title rows and blank rows."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from axiomlab.errors import Refusal

MOST_SHEET_BYTES = 50_000_000
MOST_TITLE_ROWS = 20

_SEPARATORS = ",;\t"
_INVISIBLE = "\x00\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d\d?)?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    return re.sub(rf"[\s_{_INVISIBLE}-]", "", unicodedata.normalize("NFKC", name)).casefold()


@dataclass
class Sheet:
    path: Path
    columns: list[str]  # as they are written
    separator: str
    encoding: str
    rows: list["Row"]

    @cached_property
    def keys(self) -> list[str]:
        return [column_key(column) for column in self.columns]

    def has(self, column: str) -> bool:
        return column_key(column) in self.keys

    def position(self, column: str) -> int:
        key = column_key(column)
        if self.keys.count(key) > 1:
            raise Refusal(f"{self.path} has two columns named `{column}`; keep one")
        return self.keys.index(key)


@dataclass(eq=False, repr=False)
class Row:
    sheet: Sheet
    line: int
    cells: list[str]  # as they are written, one for each column

    @property
    def columns(self) -> list[str]:
        return self.sheet.columns

    @property
    def place(self) -> str:
        return f"{self.sheet.path}, line {self.line}"

    def text(self, column: str) -> str:
        """Without the space around it. Blank if the sheet has no such column."""
        return _trimmed(self.cells[self.sheet.position(column)]) if self.sheet.has(column) else ""

    def number(self, column: str) -> float | None:
        """None for a blank. The decimal mark is a point or a comma."""
        text = self.text(column).replace("−", "-")
        if not text:
            return None
        if not _NUMBER.fullmatch(text):
            raise Refusal(f"{self.place}: `{column}` must be a plain number, not `{text[:40]}`")
        if self.sheet.separator != ";" and _MAYBE_THOUSANDS.fullmatch(text):
            readings = f"{text.replace(',', '.')} or {text.replace(',', '')}"
            raise Refusal(f"{self.place}: `{text}` in `{column}` could be {readings}; write one of those")
        return float(text.replace(",", "."))


def read_sheet(path: Path, required: Sequence[str]) -> list[Row]:
    """The rows that are not blank, below the header that has all the `required` columns."""
    wanted = {column_key(column) for column in required}
    return read_table(path, wanted.issubset, f"the columns {', '.join(required)}").rows


def read_table(path: Path, is_header: Callable[[set[str]], bool], wanted: str) -> Sheet:
    """`is_header` is given a row's cells as `column_key` gives them; `wanted` says what it looks for."""
    text, encoding = _decoded(path)
    separator, start, columns = _header(path, text, is_header, wanted)
    sheet = Sheet(path, columns, separator, encoding, [])
    for line, cells in _records(path, text, separator):
        if line <= start or _trimmed("".join(cells)) in ("", "```") or cells == columns:
            continue
        if _trimmed("".join(cells[len(columns) :])):
            raise Refusal(
                f"{path}, line {line}: this row has more cells than the header. "
                f"Put quotes around any cell that holds {separator!r}"
            )
        sheet.rows.append(Row(sheet, line, (cells + [""] * len(columns))[: len(columns)]))
    return sheet


def _decoded(path: Path) -> tuple[str, str]:
    if not path.is_file():
        raise Refusal(f"{path} is not a file" if path.exists() else f"{path} does not exist")
    if path.stat().st_size > MOST_SHEET_BYTES:
        raise Refusal(f"{path} is over the limit of {MOST_SHEET_BYTES // 10**6} MB for a sheet")
    content = path.read_bytes()
    if content.startswith(_WORKBOOKS):
        raise Refusal(f"{path} is a workbook; save it as CSV (UTF-8)")
    # Blackboard's own download is UTF-16, and says so.
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return content.decode(encoding), encoding
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(
            f"{path}, line {line}: this is not UTF-8 text; save the sheet as CSV (UTF-8)"
        ) from error


def _header(
    path: Path, text: str, is_header: Callable[[set[str]], bool], wanted: str
) -> tuple[str, int, list[str]]:
    found = []
    for separator in _SEPARATORS:
        with suppress(Refusal):  # quotes look misplaced under the wrong separator
            filled = (record for record in _records(path, text, separator, False) if any(record[1]))
            for line, cells in islice(filled, MOST_TITLE_ROWS + 1):
                if is_header(set(map(column_key, cells))):
                    found.append((separator, line, cells))
                    break
    if not found:
        first = text.strip().partition("\n")[0].strip()[:120]
        seen = f"it begins `{first}`" if first else "it is empty"
        raise Refusal(f"{path} needs a header row with {wanted}; {seen}")
    return max(found, key=lambda header: len(header[2]))


def _records(path: Path, text: str, separator: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each with the line on which it starts."""
    # Spaces after a closing quote are harmless, but the strict reader, which finds open quotes, refuses them.
    if strict:
        text = re.sub(rf'("(?:[^"]|"")*+")(?: +(?=[{separator}\r\n]|\Z))?', r"\1", text)
    reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(f"{path}, line {line}: a quote is misplaced or left open ({error})") from error


def _trimmed(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip().strip(_INVISIBLE).strip())
