"""Audits a template of pen-and-paper problems over many seeds."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import mean

from axiomlab.course import Course, Template, find_course
from axiomlab.course.marking import mark
from axiomlab.course.problems import Blank, Problem, Value, as_typed, numbers_in
from axiomlab.course.versions import draw
from axiomlab.errors import Refusal
from axiomlab.markup import to_html

SEEDS = 200
FEWEST_DISTINCT = 100
FEWEST_MISTAKES = 2
MOST_DRAWS_EACH = 40
MOST_FOR_COPYING = 0.4


def instances(test_file: str, count: int = SEEDS) -> list[Problem]:
    """For a template's own test, `test_NAME.py`: its problems for many seeds."""
    course = find_course(Path(test_file).parent)
    template = course.item(Path(test_file).stem.removeprefix("test_"))
    assert isinstance(template, Template), f"{template.path} is not a template"
    return [draw(course, template, str(seed)) for seed in range(count)]


def audit_template(course: Course, template: Template) -> list[str]:
    """What is wrong with it."""
    needs = {
        "no points and minutes in the header": template.header.points and template.header.minutes,
        f"no test against an independent calculation: write {template.test}": template.test.is_file(),
    }
    faults = [lack for lack, present in needs.items() if not present]
    flaws: Counter[str] = Counter()
    try:
        problems = [draw(course, template, str(seed), flaws) for seed in range(SEEDS)]
        if any(draw(course, template, str(seed)).key != problems[seed].key for seed in range(5)):
            faults.append("one seed gives different problems: take all randomness from `rng`")
        first_seen: dict[str, int] = {}
        for seed, problem in enumerate(problems):
            for fault in _faults(problem, rendered=seed < 10):
                first_seen.setdefault(fault, seed)
        faults += [f"with seed {seed}, {fault}" for fault, seed in first_seen.items()][:5]
        faults += _sameness(problems)
    except Refusal as refusal:
        faults.append(str(refusal))
    except Exception as error:
        faults.append(f"marking fails: {error!r}")
    if flaws.total() > MOST_DRAWS_EACH * SEEDS:
        faults.append(f"under 1 draw in {MOST_DRAWS_EACH} will do; mostly {flaws.most_common()[0][0]}")
    return faults


def _faults(problem: Problem, rendered: bool) -> Iterator[str]:
    if not (problem.question and problem.blanks and problem.steps):
        yield "it lacks a question, blanks or worked steps"
    if sum(len(blank.mistakes) for blank in problem.blanks) < FEWEST_MISTAKES:
        yield f"it has fewer than {FEWEST_MISTAKES} known mistakes"
    if rendered and 'class="latex"' in to_html(f"{problem.statement}\n\n{problem.key}"):
        yield "some of its LaTeX cannot be rendered"
    for index, (letter, blank) in enumerate(problem.lettered.items()):
        cases = [(right, "right", "") for right in (blank.answer, *blank.others)]
        cases += [(slip.answer, "wrong", slip.clue) for slip in blank.mistakes]
        for value, verdict, clue in cases:
            for text in (as_typed(value), _rounded(blank, value)):
                marked = mark(problem, f"({letter}) {text}")[index]
                if (marked.verdict, marked.remark) != (verdict, clue):
                    what = f"the mistake `{clue}`" if clue else "a right answer"
                    yield f"({letter}) marks {what} as {marked.verdict} when typed as `{text}`"
        clues = [slip.clue for slip in blank.mistakes]
        if not all(clues) or len(set(clues)) < len(clues):
            yield f"({letter}) has a mistake without a clue of its own"
        if blank.accept and numbers_in(blank.answer) and blank.is_right(_far_from(blank.answer)):
            yield f"({letter}) accepts numbers that are far from any answer"


def _sameness(problems: list[Problem]) -> Iterator[str]:
    keys: dict[str, str] = {}
    if any(keys.setdefault(problem.statement, problem.key) != problem.key for problem in problems):
        yield "one question has two keys: it does not show everything that was drawn"
    if len(keys) < FEWEST_DISTINCT:
        yield f"{SEEDS} seeds give only {len(keys)} different questions; {FEWEST_DISTINCT} are needed"
    copied = mean(_earned(theirs, mine) for theirs, mine in pairwise(problems))
    if copied > MOST_FOR_COPYING:
        yield f"a classmate's answers earn {copied:.0%} of the points"


def _earned(theirs: Problem, mine: Problem) -> float:
    sheet = "\n".join(f"({letter}) {as_typed(blank.answer)}" for letter, blank in theirs.lettered.items())
    right = sum(marked.blank.weight for marked in mark(mine, sheet) if marked.verdict == "right")
    return right / sum(blank.weight for blank in mine.blanks)


def _rounded(blank: Blank, value: Value) -> str:
    """With as few decimals as the stated precision asks for."""
    places = next(places for places in range(20) if 10**-places <= blank.within * 1.001)
    return ", ".join(f"{number:.{places}f}" for number in numbers_in(value)) or as_typed(value)


def _far_from(value: Value) -> Value:
    far = tuple((-1) ** i * 987.6 * (i + 1) for i in range(len(numbers_in(value))))
    return far if isinstance(value, tuple) else -far[0]
