"""What grading finds. These are stored, so a change of their fields is a change of format."""

from typing import Literal

import msgspec

from axiomlab.kit.failure import Failure

Status = Literal["passed", "failing", "not_started", "fault"]


class ClaimResult(msgspec.Struct, omit_defaults=True):
    name: str
    claim: str
    weight: float
    failure: Failure | None = None


class ExerciseResult(msgspec.Struct, omit_defaults=True):
    exercise: str
    status: Status
    claims: list[ClaimResult] = []
    clue: str = ""
    mistake: str = ""  # the named mistake or general slip that the clue is for
    followed_through: list[str] = []  # prerequisites that were replaced by right ones for this score
    notes: list[str] = []  # on the submission's top level, so the same for each exercise
    fault: str = ""  # why it could not be graded; for staff only, as it may quote tests

    @property
    def share(self) -> float | None:
        """The part of the exercise's points that was earned; None, never 0, if it could not be graded."""
        if self.status == "fault":
            return None
        total = sum(claim.weight for claim in self.claims)
        return sum(claim.weight for claim in self.claims if not claim.failure) / total if total else 0.0
