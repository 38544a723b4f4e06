"""nbgrader's solution markers, which set off what only staff may see."""

import re
from collections.abc import Callable

from axiomlab.errors import Refusal

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"

# Anything like a marker counts, so that a mistyped one is refused and not released with its solution.
_LIKE_A_MARKER = re.compile(r"^\W*(begin|end)[\W_]*sol\w*\W*$|(BEGIN|END) SOLUTION", re.IGNORECASE)


def replace_solutions(text: str, where: object, replacement: Callable[[list[str], str], list[str]]) -> str:
    """Put `replacement(lines, indent)` in place of each marked block and its markers."""
    kept: list[str] = []
    block: list[str] | None = None
    for line in text.split("\n"):
        if not _LIKE_A_MARKER.search(line):
            (kept if block is None else block).append(line)
        elif line.strip() == BEGIN and block is None:
            block = []
        elif line.strip() == END and block is not None:
            kept += replacement(block, line[: line.index("#")])
            block = None
        else:
            wanted = BEGIN if block is None else END
            raise Refusal(
                f"{where}: unbalanced solution markers: found `{line.strip()}`, expected `{wanted}`"
            )
    if block is not None:
        raise Refusal(f"{where}: unbalanced solution markers: `{BEGIN}` has no `{END}`")
    return "\n".join(kept)


def solution_lines(text: str, where: object) -> list[str]:
    lines: list[str] = []

    def collect(block: list[str], indent: str) -> list[str]:
        lines.extend(block)
        return []

    replace_solutions(text, where, collect)
    return lines
