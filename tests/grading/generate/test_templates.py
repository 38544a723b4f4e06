import pytest

from axiomlab.audit.templates import audit_template
from axiomlab.course.problems import as_typed, tex
from axiomlab.course.versions import draw


def faults(course):
    template = course.item("cake")
    template.test.parent.mkdir(parents=True, exist_ok=True)
    template.test.touch()
    return audit_template(course, template)


def test_a_sound_template_passes_once_it_has_its_own_test(edit, axiomlab):
    assert "no test against an independent calculation" in axiomlab("audit", "cake", code=1)
    assert faults(edit()) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Mistake(b / a", "Mistake(a / b", "a mistake gives a right answer: Upside down."),
        ('"Upside down.")', '"Upside down."), Mistake(b / a, "Again.")', "two mistakes give the same"),
        ('"Upside down.")', '"Same."), Mistake(-a, "Same.")', "without a clue of its own"),
        ('[Mistake(b / a, "Upside down.")]', "[]", "fewer than 2 known mistakes"),
        ("range(2, 60)", "range(2, 6)", "different questions"),
        ("rng.sample", "__import__('random').sample", "take all randomness from `rng`"),
        ('f"The weights are {a}, {b} and {c}."', 'f"The weights are {a} and others."', "two keys"),
        ("[a / total, b / total, c / total]", "[1, 1, 1]", "a classmate's answers earn"),
        ("weight=2", "weight=2, others=[[0, 0, 1]]", "marks a right answer as wrong"),
        ("weight=2", "weight=2, accept=lambda x: x[1] < 1", "far from any answer"),
        ("a + b + c", "a - a", "ZeroDivisionError"),
        ("The secret working", "$x^$", "LaTeX"),
    ],
)
def test_the_audit_names_what_is_wrong(edit, old, new, fault):
    assert fault in "\n".join(faults(edit(old, new)))


def test_numbers_for_which_a_mistake_is_right_are_drawn_again(edit):
    course = edit("rng.sample(range(2, 60), 3)", "rng.choices([2, 3], k=3)")
    assert {draw(course, course.item("cake"), str(n)).blanks[1].answer for n in range(30)} == {2 / 3, 3 / 2}


@pytest.mark.parametrize(
    ("value", "latex", "typed"),
    [
        ([1 / 3, 2.75, 2], r"\left(\frac{1}{3},\ \frac{11}{4},\ 2\right)", "1/3, 11/4, 2"),
        ([0.5, -2.75, -1e-12], r"\left(0.5,\ {-2.75},\ 0\right)", "0.5, -2.75, 0"),
        ([1 / 3, 2**0.5, 1], r"\left(0.3333,\ 1.4142,\ 1\right)", "0.333333, 1.414214, 1"),
        (-7 / 6, r"-\frac{7}{6}", "-7/6"),
    ],
)
def test_a_vector_is_all_fractions_or_all_decimals(value, latex, typed):
    assert (tex(value), as_typed(value)) == (latex, typed)
