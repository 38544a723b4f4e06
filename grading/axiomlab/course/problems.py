"""What a template makes: a question, the blanks that a student fills in, and the worked steps."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from numbers import Real
from string import ascii_lowercase
from typing import Any

from .typed import Unreadable, read_number, read_set, read_vector, read_word

WITHIN = 0.001

Value = float | tuple[float, ...] | frozenset[int] | str


@dataclass
class Mistake:
    """The answer that a typical slip gives, and what to tell a student who gives it."""

    answer: Any
    clue: str

    def __post_init__(self) -> None:
        self.answer = _as_value(self.answer)


@dataclass
class Blank:
    """One thing to answer: a number, a vector, a set of whole numbers, a bool, or one of `options`."""

    ask: str
    answer: Any
    mistakes: Sequence[Mistake] = ()
    accept: Callable[[Any], bool] | None = None  # where several answers are right
    others: Sequence[Any] = ()  # more right answers, on which the audit tries `accept`
    options: Sequence[str] = ()
    size: int = 0  # of the vector, where the answer is a word but might have been a vector
    within: float = WITHIN
    weight: float = 1

    def __post_init__(self) -> None:
        if not isinstance(self.answer, str) and isinstance(_as_value(self.answer), str):
            self.options = ["yes", "no"]
        self.answer, self.others = _as_value(self.answer), [_as_value(other) for other in self.others]
        if isinstance(self.answer, tuple):
            self.size = len(self.answer)
        if isinstance(self.answer, str) and self.answer not in self.options:
            raise ValueError(f"the answer `{self.answer}` is not among the blank's options")
        if not (self.weight >= 0 and self.within > 0):
            raise ValueError("a blank's `weight` must be at least 0, and its `within` above 0")

    @property
    def form(self) -> str:
        """What to type. It must not depend on which answer is right."""
        forms = [f"`{option}`" for option in self.options]
        precision = f", to within {self.within:g}" * (self.within != WITHIN)
        if self.size:
            forms.insert(0, f"{self.size} numbers{precision}")
        elif isinstance(self.answer, frozenset):
            forms.insert(0, "a set, in braces")
        elif not isinstance(self.answer, str):
            forms.insert(0, f"a number{precision}")
        return " or ".join(forms)

    def read(self, text: str) -> Value:
        large = any(abs(number) >= 100 for number in numbers_in(self.answer))
        if word := read_word(text, list(self.options)):
            return word
        if self.size:
            return read_vector(text, self.size, large)
        if isinstance(self.answer, str):
            raise Unreadable(f"it should be {' or '.join(self.options)}")
        return read_set(text) if isinstance(self.answer, frozenset) else read_number(text, large)

    def is_right(self, value: Value) -> bool:
        if is_close(value, self.answer, self.within):
            return True
        return bool(self.accept and type(value) is type(self.answer) and self.accept(value))

    def clue(self, value: Value) -> str:
        return next((slip.clue for slip in self.mistakes if is_close(value, slip.answer, self.within)), "")

    def flaw(self) -> str:
        """Why these numbers would make a poor problem, if they would."""
        slips = self.mistakes
        answers = [self.answer, *(slip.answer for slip in slips)]
        if not all(math.isfinite(number) for answer in answers for number in numbers_in(answer)):
            return "an answer is not finite"
        # Three widths apart, no rounding of one can pass for the other.
        for slip in slips:
            if self.is_right(slip.answer) or is_close(slip.answer, self.answer, 3 * self.within):
                return f"a mistake gives a right answer: {slip.clue}"
        for first, second in combinations(slips, 2):
            if is_close(first.answer, second.answer, 3 * self.within):
                return f"two mistakes give the same answer: {first.clue} / {second.clue}"
        return ""


@dataclass
class Problem:
    question: str
    blanks: Sequence[Blank]
    steps: Sequence[str]
    given: dict[str, Any] = field(default_factory=dict)  # the numbers drawn, for the template's own test

    def __post_init__(self) -> None:
        if self.blanks and not any(blank.weight for blank in self.blanks):
            raise ValueError("some blank must have a `weight` above 0")

    @cached_property
    def lettered(self) -> dict[str, Blank]:
        return dict(zip(ascii_lowercase, self.blanks))

    @property
    def statement(self) -> str:
        asks = [f"**({letter})** {blank.ask} *({blank.form})*" for letter, blank in self.lettered.items()]
        return "\n\n".join([self.question.strip(), *asks])

    @property
    def key(self) -> str:
        steps = [f"{n}. " + step.strip().replace("\n", "\n    ") for n, step in enumerate(self.steps, 1)]
        answers = []
        for letter, blank in self.lettered.items():
            rest = ", or any other right answer" * bool(blank.accept)
            slips = "".join(f"\n- Clue for {_shown(slip.answer)}: {slip.clue}" for slip in blank.mistakes)
            answers.append(f"**Answer ({letter}):** {_shown(blank.answer)}{rest}\n{slips}".strip())
        return "\n\n".join([*steps, *answers])


def tex(value: Any) -> str:
    """A number, vector or set as LaTeX, without dollar signs: a fraction if it is one, else four decimals."""
    return _written(_as_value(value), latex=True)


def as_typed(value: Any) -> str:
    return _written(_as_value(value), latex=False)


def table(header: Iterable[Any], *rows: Iterable[Any]) -> str:
    """A Markdown table. Cells that are not text are set as mathematics."""
    lines = [[c if isinstance(c, str) else f"${tex(c)}$" for c in row] for row in (header, *rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def numbers_in(value: Value) -> tuple[float, ...]:
    return value if isinstance(value, tuple) else (value,) if isinstance(value, float) else ()


def _as_value(answer: Any) -> Value:
    answer = answer.tolist() if hasattr(answer, "tolist") else answer
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    if isinstance(answer, str):
        return answer
    if isinstance(answer, set | frozenset):
        return frozenset(map(int, answer))
    return float(answer) if isinstance(answer, Real) else tuple(map(float, answer))


def is_close(one: Value, other: Value, within: float) -> bool:
    ones, others = numbers_in(one), numbers_in(other)
    if not ones or len(ones) != len(others):
        return one == other
    return all(abs(x - y) <= within * (1 + 1e-9) for x, y in zip(ones, others))


def _shown(value: Value) -> str:
    return f"`{value}`" if isinstance(value, str) else f"${tex(value)}$"


def _written(value: Value, latex: bool) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, frozenset):
        members = ", ".join(map(str, sorted(value)))
        return (rf"\{{{members}\}}" if members else r"\emptyset") if latex else f"{{{members}}}"
    entries = _alike(numbers_in(value), latex)
    if not (latex and isinstance(value, tuple)):
        return ", ".join(entries)
    # In braces, a minus is a sign and not a subtraction.
    return r"\left(" + r",\ ".join(f"{{{e}}}" if e[0] == "-" else e for e in entries) + r"\right)"


def _alike(numbers: Sequence[float], latex: bool) -> list[str]:
    """All as fractions or all as decimals. Fractions are for exact numbers that no short decimal gives."""
    exact = [_small_fraction(number) for number in numbers]
    short = [f is not None and (100 if latex else 1000) % f.denominator == 0 for f in exact]
    if None not in exact and not all(short):
        return [_as_fraction(fraction, latex) for fraction in exact if fraction is not None]
    return [
        f"{number:.4f}" if latex and not is_short else f"{round(number, 6) + 0:.15g}"
        for number, is_short in zip(numbers, short)
    ]


def _small_fraction(number: float) -> Fraction | None:
    if not math.isfinite(number):
        return None
    near = Fraction(number).limit_denominator(1000)
    return near if abs(near - number) <= 1e-9 else None


def _as_fraction(fraction: Fraction, latex: bool) -> str:
    if not latex or fraction.denominator == 1:
        return str(fraction)
    return "-" * (fraction < 0) + rf"\frac{{{abs(fraction.numerator)}}}{{{fraction.denominator}}}"
