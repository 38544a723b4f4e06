"""How each learning management system names what is in its download."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile
from statistics import median
from typing import Any

from axiomlab.errors import Refusal

from .limits import MB, Unfit
from .tree import Node, children

_CANVAS = re.compile(r"(?=_([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$)")
_CANVAS_ANONYMOUS = re.compile(r"((?i:late)_)?anon_([A-Za-z0-9]+)_(?:\d+_)?(.+)")
_MOODLE = re.compile(r"(.*?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)")
_BLACKBOARD = re.compile(r"(.+?_.+?)_[^\W\d_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
_RECEIPT_NAME = re.compile(r"[^:\n]+: *(.*) \((.+)\)\s*$", re.MULTILINE)
_BRIGHTSPACE = re.compile(r"(\d+)-\d+ - (.+?) - ([^-]*\d{4}[^-]*?)(?: ?- (.+))?")
_BRIGHTSPACE_TIME = re.compile(r"(.+\d{4}),? (\d\d?)[_:]?(\d\d)(?:\s?([AP])M)?", re.IGNORECASE)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]


@dataclass
class Parcel:
    """An entry of a download, and whose it is. Those with one id and one `attempt` belong together."""

    entry: Node
    student_id: str
    name: str = ""
    own_name: str = ""  # what the student called the file
    other_ids: list[str] = field(default_factory=list)
    submitted: datetime | None = None
    attempt: str = ""
    late: bool | None = None
    is_receipt: bool = False
    file_id: str = ""

    @property
    def nodes(self) -> list[Node]:
        return (
            children(self.entry) if self.entry.list else [self.entry.named(self.own_name or self.entry.name)]
        )


def lms_parcels(entries: Sequence[Node]) -> list[Parcel]:
    """Under the naming that most entries follow, if there is one."""
    layouts: list[Callable[[Sequence[Node]], Iterator[Parcel]]] = [moodle, blackboard, brightspace, canvas]
    if found := list(gradescope(entries)):
        return found
    for layout in layouts:
        found = list(layout(entries))
        if found and 2 * len(found) >= len(entries):
            return found
    return []


def canvas(entries: Sequence[Node]) -> Iterator[Parcel]:
    """Numbers in a group's or a file's name allow several readings, but one download's file ids are close."""
    files = [(entry, list(_CANVAS.finditer(entry.name))) for entry in entries if not entry.list]
    sure = [int(readings[0][2]) for _, readings in files if len(readings) == 1 and readings[0][2]]
    usual = median(sure) if sure else 0

    def oddness(reading: re.Match[str]) -> float:
        if not reading[2]:
            return 0
        return round(abs(math.log10(int(reading[2]) / usual)), 1) if usual else len(reading[1]) < 3

    for entry, readings in files:
        if anonymous := _CANVAS_ANONYMOUS.fullmatch(entry.name):
            yield Parcel(entry, anonymous[2], "", anonymous[3], late=bool(anonymous[1]))
        elif readings:
            reading = min(readings, key=oddness)
            name, late = re.subn(r"_(LATE|late)$", "", entry.name[: reading.start()])
            own_name, file_id = reading[3] or reading[4], reading[2] or ""
            yield Parcel(entry, reading[1], name, own_name, late=bool(late), file_id=file_id)


def moodle(entries: Sequence[Node]) -> Iterator[Parcel]:
    for entry in entries:
        if match := _MOODLE.fullmatch(entry.name):
            name = "" if match[1] == "Participant" else match[1]
            yield Parcel(entry, match[2] or match[1], name, match[3])


def blackboard(entries: Sequence[Node]) -> Iterator[Parcel]:
    """The title and the user name may both hold underscores. An attempt's receipt says where one ends."""
    matches = [(entry, match) for entry in entries if (match := _BLACKBOARD.fullmatch(entry.name))]
    people = {match[1]: person for entry, match in matches if not match[3] and (person := _receipt(entry))}
    titles = [head.removesuffix(user) for head, (_, user) in people.items() if head.endswith(f"_{user}")]
    columns = zip(*(match[1].split("_")[:-1] for _, match in matches))
    shared = "".join(f"{words[0]}_" for words in takewhile(lambda words: len(set(words)) == 1, columns))
    title = titles[0] if titles else shared
    for entry, match in matches:
        with suppress(ValueError):
            time = datetime.strptime(match[2], "%Y-%m-%d-%H-%M-%S")
            name, user = people.get(match[1], ("", match[1].removeprefix(title)))
            own_name = match[3] or "receipt.txt"
            yield Parcel(entry, user, name, own_name, [], time, match[2], is_receipt=not match[3])


def brightspace(entries: Sequence[Node]) -> Iterator[Parcel]:
    for entry in entries:
        if match := _BRIGHTSPACE.fullmatch(entry.name):
            *user, name = match[2].split(" - ")
            yield Parcel(entry, match[1], name, match[4] or "", user, _brightspace_time(match[3]), match[3])


def gradescope(entries: Sequence[Node]) -> Iterator[Parcel]:
    by_name = {entry.name: entry for entry in entries}
    if not (metadata := by_name.get("submission_metadata.yml")):
        return
    try:
        for folder, record in _records(metadata).items():
            entry = by_name.get(folder) or Node(folder, folder, fault="is missing from the download")
            time = parse_time(record.get(":created_at", ""))
            for person in record[":submitters"]:
                ids = [known for key in (":sid", ":email") if (known := person.get(key, "").strip())] or [
                    folder
                ]
                yield Parcel(entry, ids[0], person.get(":name", ""), "", ids[1:], time, folder)
    except (AttributeError, KeyError, TypeError) as error:
        raise Refusal(
            f"{metadata.origin} does not list each submission's submitters as Gradescope does"
        ) from error


def parse_time(text: str) -> datetime | None:
    """As Gradescope and nbgrader write it."""
    with suppress(ValueError):
        return datetime.fromisoformat(re.sub(r" ?(UTC|Z)$", "+00:00", re.sub(r" (?=[+-])", "", text.strip())))
    return None


def _records(metadata: Node) -> Any:
    import yaml

    assert metadata.read
    whole = metadata.read()
    # Nearly all of the file is old results, which would take seconds to parse.
    text = re.sub(rb"(?m)^  :(?:results|history):.*\n(?:(?:  [ -].*|\r?)\n)*+", b"", whole)
    if re.search(rb"(?m)[:-] \*\w+\r?$", text):  # an alias, perhaps of something that was cut
        text = whole
    try:
        return yaml.load(
            text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        )  # plain strings, so ids keep zeros
    except yaml.YAMLError as error:
        raise Refusal(f"{metadata.origin} is damaged; download it again ({error})") from error


def _receipt(entry: Node) -> tuple[str, str] | None:
    """The full name and the user name on its first line."""
    with suppress(Unfit):
        if (
            entry.read
            and entry.size < MB
            and (line := _RECEIPT_NAME.match(entry.read().decode(errors="replace")))
        ):
            return line[1], line[2]
    return None


def _brightspace_time(text: str) -> datetime | None:
    """`Feb 4, 2027 915 PM` or `4 February 2027 2115`. None in a language or form that we do not know."""
    match = _BRIGHTSPACE_TIME.fullmatch(text)
    if not match:
        return None
    with suppress(ValueError):
        (month,) = re.findall(r"([^\W\d]{3})[^\W\d]*", match[1].lower())
        day, year = map(int, re.findall(r"\d+", match[1]))
        hour = int(match[2]) % 12 + 12 * (match[4].upper() == "P") if match[4] else int(match[2])
        return datetime(year, _MONTHS.index(month) + 1, day, hour, int(match[3]))
    return None
