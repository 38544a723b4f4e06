"""An exercise's feedback as plain text."""

from collections.abc import Sequence

from axiomlab.gradebook.records import shown
from axiomlab.report.feedback import Part

NOT_GRADED = "NOT GRADED. This is not a zero: the course staff have to look at it."


def feedback(part: Part, notes: Sequence[str] = ()) -> str:
    if part.points is None:
        return NOT_GRADED
    paragraphs = [f"{part.name}: {shown(part.points)} of {shown(part.worth)} ({part.state})."]
    paragraphs += [f"Note: {note}" for note in notes]
    if part.mark and part.mark.comment:
        paragraphs.append(part.mark.comment)
    if part.followed_through:
        paragraphs.append(
            f"Graded with right answers in place of your {' and '.join(part.followed_through)}, "
            "so that one slip does not cost you twice."
        )
    if part.clue:
        paragraphs.append(f"Clue: {part.clue}")
    for finding in part.findings:
        heading = "Does not hold" if finding.failure.ending == "returned" else "Could not check"
        claims = (
            f"{heading}: {claim.claim} (costs {shown(part.worth_of(claim))})" for claim in finding.claims
        )
        paragraphs.append("\n".join([*claims, str(finding.failure)]))
    if passed := [claim.claim for claim in part.claims if not claim.failure]:
        paragraphs.append("\n".join(f"Holds: {claim}" for claim in passed))
    return "\n\n".join(paragraphs)
