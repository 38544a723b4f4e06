"""Tells which written problem a piece of text answers."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

ANSWER_CELL = re.compile(r"\s*\**Answer \(`?(\w+)`?\)\**:?")


def headings(problems: Iterable[tuple[int, str, str]]) -> dict[str, str]:
    """From each problem's number, title and name: its name, by the words that may head its answer."""
    return {_words(text): name for n, title, name in problems for text in (f"{n} {title}", title, name)}


def sections(text: str, names: Collection[str], titles: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each problem with the text under its heading. The first, with no name, is what precedes them."""
    problem, lines = "", list[str]()
    for line in text.split("\n"):
        if name := heading(line, names, titles):
            yield problem, "\n".join(lines)
            after = re.search(rf"\(`?{name}`?\)[*_:# ]*(.*)", line)
            problem, lines = name, [after[1]] if after else []
        else:
            lines.append(line)
    yield problem, "\n".join(lines)


def heading(line: str, names: Collection[str], titles: Mapping[str, str]) -> str:
    """The problem that a heading names: in brackets, as released, or by its title or name alone."""
    if not re.fullmatch(r"\s*(#.*|\*\*.*\*\*:?\s*|\d+\..*\)\s*)", line):
        return ""
    named = (name for name in names if f"(`{name}`)" in line or f"({name})" in line)
    return next(named, "") or titles.get(_words(line), "")


@lru_cache(maxsize=512)  # most headings are ours
def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
