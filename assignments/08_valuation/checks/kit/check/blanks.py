"""The lines on which a student answers a pen-and-paper problem."""

import re
from collections.abc import Mapping

_STAMP = re.compile(r"\b(COMMON|[A-Z2-7]{8})\\?[-–—−]([A-Z2-7]{5})\b", re.IGNORECASE | re.ASCII)
_STAMP_LINE = re.compile(r"\W{0,4}version\b", re.IGNORECASE)
# (a), a), a. or a:, perhaps in a list or in bold
_LABEL = re.compile(
    r"(?:[-*+>] +)?[*_]{0,2}\\?(?:[(（]?([a-z])\\?[)）]|([a-z])(?:[:：]|\.(?!\S)))"
    r"[:：]?(?:\*\*|__)?[:：]?(.*)",
    re.IGNORECASE,
)


def blank_lines(stamp: str, answers: Mapping[str, str]) -> str:
    lines = (f"({letter}) {answer}" for letter, answer in answers.items())
    return "\n\n".join([f"Version {stamp} (keep this line)", *lines])


def stamps(text: str) -> set[str]:
    lines = (line for line in text.splitlines() if _STAMP_LINE.match(line.strip()))
    return {"-".join(found).upper() for line in lines for found in _STAMP.findall(line)}


def is_untouched(text: str) -> bool:
    """Whether these are the lines as released."""
    return bool(re.fullmatch(r"\s*Version \S+ \(keep this line\)(\s*\([a-z]\))+\s*", text))


def added_to(question: str) -> str:
    """What a student has typed among or after the parts of a question."""
    return "".join(re.split(r"(?s)\*\*\([a-z]\)\*\* .*?\*\([^\n*]*\)\*", question)[1:])


def entries(text: str, letters: str) -> tuple[dict[str, list[str]], bool]:
    """What stands after each letter or, failing that, under it; and whether there is other text too."""
    beside: dict[str, list[str]] = {letter: [] for letter in letters}
    under: dict[str, list[str]] = {letter: [] for letter in ("", *letters)}
    letter = ""
    for line in map(str.strip, text.splitlines()):
        label = _LABEL.fullmatch(line)
        if label and (label[1] or label[2]).lower() in beside:
            letter = (label[1] or label[2]).lower()
            beside[letter] += filter(None, [label[3].strip()])
        elif line.strip("`$-*_~") and not (_STAMP_LINE.match(line) and _STAMP.search(line)):
            under[letter].append(line)
    if len(letters) == 1 and not (beside[letters] or under[letters]):
        return {letters: under[""]}, False
    stray = bool(under[""]) or any(beside[letter] and under[letter] for letter in letters)
    # An answer may have run on from the one before it.
    stray |= any(re.search(r"\s\(?[b-z]\)\s", line) for lines in beside.values() for line in lines)
    return {letter: beside[letter] or under[letter] for letter in letters}, stray
