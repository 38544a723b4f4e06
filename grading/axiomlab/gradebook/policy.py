"""policy.toml: the deadline, the late penalty and what each item is worth."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from axiomlab.course.items import Amount
from axiomlab.course.percent import read_text
from axiomlab.errors import Refusal

from .records import Lateness, Outline, Upload, shown

Percent = Annotated[float, msgspec.Meta(ge=0, le=100)]

_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")

_TEMPLATE = """\
# How points become a grade. axiomlab never changes this file.
# To set a line, remove its "#". Then run `axiomlab report` on this folder; nothing is graded again.

# deadline = "2027-02-04 23:59"       # on time until that minute ends
# zone = "America/New_York"           # of the deadline, and of the times in late.csv
# download_zone = "America/New_York"  # of times that the download gives without a zone
# grace_minutes = 15
# late_percent_a_day = 10             # of the maximum, for each day begun; the default is no penalty
# late_percent_at_most = 50

# Stretch items: "capped" (a bonus, up to the maximum), "bonus" (on top of the maximum),
# "required" (like any other item) or "ignored".
# stretch = "capped"

# leave_out = ["test_student"]        # ids that get no grade

# What an item is worth; 0 drops it. Give marks out of the original points: they are scaled.
"""


class Policy(msgspec.Struct, forbid_unknown_fields=True):
    deadline: Any = ""  # text, or TOML's own date and time
    zone: str = ""
    download_zone: str = ""
    grace_minutes: Amount = 0
    late_percent_a_day: Percent = 0
    late_percent_at_most: Percent = 100
    stretch: Literal["bonus", "capped", "required", "ignored"] = "capped"
    leave_out: list[str | int] = []
    points: dict[str, Amount] = {}

    def time(self, text: str, where: str) -> datetime:
        """A typed time, in the policy's zone unless it has an offset of its own."""
        if not (time := _parsed(text)):
            raise Refusal(
                f"{where}: write `{text}` as year-month-day and a 24-hour time, such as 2027-02-04 23:59"
            )
        if not self.zone:
            raise Refusal(f'{where}: a time needs a named zone in policy.toml, such as zone = "Europe/Paris"')
        if time.tzinfo:
            return time.astimezone(ZoneInfo(self.zone))
        time = time.replace(tzinfo=ZoneInfo(self.zone))
        if time.utcoffset() != time.replace(fold=1).utcoffset():
            raise Refusal(
                f"{where}: the clocks change at {text} in {self.zone}, so it comes twice or never. "
                f"Add its offset, as in {time.isoformat(' ', 'minutes')}"
            )
        return time

    @property
    def due(self) -> datetime | None:
        return self.time(str(self.deadline), "policy.toml, deadline") if self.deadline else None

    def lateness(self, upload: Upload, submitted: datetime | None, extension: datetime | None) -> Lateness:
        """`submitted` is a time that staff typed, which goes before the download's."""
        due = extension or self.due
        submitted = submitted or upload.submitted
        if not (due and submitted):
            return Lateness(None if upload.late else 0, None, due)
        if not submitted.tzinfo:
            if not self.download_zone:
                raise Refusal(
                    "the download gives times without a zone. Say in policy.toml which zone your LMS shows, "
                    f'such as download_zone = "{self.zone}"'
                )
            submitted = submitted.replace(tzinfo=ZoneInfo(self.download_zone))
        # Days follow the wall clock, so 23:59 stays 23:59 when the clocks change. Instants compare in UTC.
        counted = submitted.astimezone(UTC).replace(second=0, microsecond=0)
        counted -= timedelta(minutes=self.grace_minutes)
        days = max((counted - due).days, 0)
        while counted > (due + timedelta(days) if days else due).astimezone(UTC):
            days += 1
        return Lateness(days, submitted.astimezone(due.tzinfo), due)

    def penalty(self, lateness: Lateness, maximum: float) -> float | None:
        if lateness.days is None:
            return None if self.late_percent_a_day else 0
        return round(
            maximum * min(lateness.days * self.late_percent_a_day, self.late_percent_at_most) / 100, 2
        )


def read_policy(path: Path, outline: Outline) -> Policy:
    try:
        policy = (
            msgspec.toml.decode(read_text(path), type=Policy, strict=False) if path.exists() else Policy()
        )
    except msgspec.DecodeError as error:
        raise Refusal(f"{path}: {error}") from error
    for zone in filter(None, (policy.zone, policy.download_zone)):
        # EST and the like are known, but ignore summer time.
        if not (_is_zone(zone) and ("/" in zone or zone == "UTC")):
            raise Refusal(f"{path}: `{zone}` is not a zone's name, as America/New_York and UTC are")
    names = [item.name for item in outline.items]
    if unknown := [name for name in policy.points if name not in names]:
        raise Refusal(f"{path}: there is no item `{unknown[0]}`; choose from {', '.join(names)}")
    if 0 < policy.late_percent_a_day < 1:
        raise Refusal(f"{path}: late_percent_a_day is a percentage, at least 1: write 10 for a tenth")
    if not policy.due and policy.late_percent_a_day:
        raise Refusal(f"{path}: a late penalty needs a deadline")
    return policy


def _parsed(text: str) -> datetime | None:
    """Only with a time of day, and only where the day cannot be taken for the month."""
    text = " ".join(text.replace(",", " ").split())
    with suppress(ValueError):
        if re.match(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d", text):
            return datetime.fromisoformat(text)
    for day, hour in product(_DAYS, ("%H:%M", "%H:%M:%S", "%I:%M %p")):
        with suppress(ValueError):
            return datetime.strptime(text, f"{day} {hour}")
    return None


def _is_zone(name: str) -> bool:
    try:
        return bool(ZoneInfo(name))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return False


def blank_policy(outline: Outline) -> str:
    return _TEMPLATE + "".join(f"# points.{item.name} = {shown(item.points)}\n" for item in outline.items)
