"""Reads a YAML header, and the cells of a file in jupytext's percent format."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from axiomlab.errors import Refusal

Header = TypeVar("Header")


@dataclass(frozen=True)
class Block:
    kind: Literal["markdown", "code"]
    text: str


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise Refusal(f"{path} cannot be read as UTF-8 text: {error}") from error


def read_header(path: Path, kind: type[Header]) -> tuple[Header, str]:
    """The header between two `---` lines, commented out in a Python file, and the text after it."""
    fence = "# ---" if path.suffix == ".py" else "---"
    found = re.match(rf"\s*{fence} *\n(.*?\n){fence} *\n", read_text(path), re.DOTALL)
    if not found:
        raise Refusal(f"{path} must begin with a header between two `{fence}` lines")
    header = _uncomment(found[1]) if path.suffix == ".py" else found[1]
    try:
        return msgspec.yaml.decode(header, type=kind), found.string[found.end() :]
    except msgspec.DecodeError as error:
        raise Refusal(f"{path}: bad header: {error}") from error


def blocks(text: str) -> list[Block]:
    parts = ["", *re.split(r"^# %%(.*)$", text, flags=re.MULTILINE)]
    return [
        Block("markdown", _uncomment(body).strip()) if "[markdown]" in mark else Block("code", body.strip())
        for mark, body in zip(parts[::2], parts[1::2])
        if body.strip()
    ]


def _uncomment(text: str) -> str:
    return re.sub(r"^# ?", "", text, flags=re.MULTILINE)
