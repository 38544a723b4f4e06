import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from axiomlab.course.marking import mark, share
from axiomlab.course.problems import Blank, Mistake, Problem
from axiomlab.course.typed import Unreadable, read_number, read_set, read_vector

NUMBERS = {
    7 / 6: [
        "7/6",
        " 7 / 6.",
        "$\\frac{7}{6}$",
        "\\dfrac76",
        "1 1/6",
        "1⅙",
        "**7/6**",
        "`7÷6`",
        "x = 7/6 ≈ 1.17",
    ],
    1.167: ["1.167", "1,167", "１．１６７", "~1.167", "= 1.167", "1{,}167", "\u00a01.167\u200b"],
    math.sqrt(2) - 1: ["sqrt(2)-1", "√2 − 1", "\\sqrt{2} - 1", "2^0.5-1", "2**(1/2) - 1", "SQRT(2)-1"],
    -0.5: ["−0.5", "–0,5", "-.5", "-1/2", "- 50%", "-½", "-5.0e-1", "-2^-1", "-\\frac{1}{2}", "(-0.5)"],
    0.5: ["50%", "50 %", "50\\%", "0.50", "00.5", "+0.5", "1/(1+e^0)", "5*10^-1", "5×10⁻¹"],
    2 * math.log(3): ["2 ln 3", "2ln(3)", "2\\log 3", "log(9)", "ln(3)·2", "ln(3²)"],
    1 / (1 + math.e): ["1/(1+e)", "\\frac{1}{1 + e^{1}}", "exp(-1)/(1+exp(-1))"],
    0.001: ["1e-3", "1E-03", "0.1%"],
    -4: ["-2^2", "-2²"],
}


@pytest.mark.parametrize(("text", "value"), [(text, v) for v, texts in NUMBERS.items() for text in texts])
def test_numbers_are_read_as_people_type_them(text, value):
    assert read_number(text) == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1/2e", "two ways"),
        ("1/2 ln 3", "two ways"),
        ("ln 2e", "two ways"),
        ("1 167", "two ways"),
        ("1/(2e+1)", "power of ten"),
        ("1,2,3", "comma"),
        ("1.234,5", "comma"),
        ("0.5 or 0.6", "only numbers"),
        ("__import__('os')", "only numbers"),
        ("nan", "only numbers"),
        ("9^9^9^9", "finite"),
        ("1e999", "finite"),
        ("1/0", "finite"),
        ("(-8)^0.5", "finite"),
        ("7/", "complete"),
        ("7//2", "complete"),
        ("sqrt", "complete"),
        ("()", "complete"),
        ("(" * 399, "complete"),
        ("1+" * 5000, "longer than"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_unclear_is_refused_with_the_reason(text, why):
    with pytest.raises(Unreadable, match=why):
        read_number(text)


def test_a_comma_is_unclear_only_where_the_answer_may_be_in_the_thousands():
    assert Blank("", 1.167).read("1,167") == 1.167
    assert Blank("", 116.7).read("116,7") == 116.7
    with pytest.raises(Unreadable, match=r"1\.167 or 1167"):
        Blank("", 1167).read("1,167")


@pytest.mark.parametrize(
    "text",
    [
        "1/2, -2, 1.5",
        "(0.5,-2,3/2)",
        "[0.5 -2 1.5]",
        "0,5; -2; 1,5",
        "0,5, -2, 1,5",
        "0,5 -2 1,5",
        "（0.5，−2，1.5）",
        "φ = (1/2, -2, 1 1/2).",
        "x0 = 1/2, x1 = -2, x2 = 3/2",
        "(1/2), (-2), (3/2)",
        "np.array([0.5, -2. , 1.5])",
        "$\\left(\\frac{1}{2},\\ -2,\\ \\frac{3}{2}\\right)$",
        "0.5\t-2\t1.5",
    ],
)
def test_vectors(text):
    assert read_vector(text, 3) == (0.5, -2, 1.5)


@pytest.mark.parametrize(
    "text", ["1, 2", "1,2,3,4", "0,5,2,1,5", "1,,2", "x1 = 2, x0 = 1, x2 = 3", "0,5; 2", "0,5 -2 -1,5"]
)
def test_a_vector_of_another_shape_is_not_guessed(text):
    with pytest.raises(Unreadable):
        read_vector(text, 3)


def test_sets_and_words():
    assert {read_set(text) for text in ("{0, 2}", "2 and 0", "S = \\{2,0\\}", "[0 2]")} == {frozenset({0, 2})}
    assert {read_set(text) for text in ("{}", "∅", "$\\emptyset$", "None")} == {frozenset()}
    assert [Blank("", True).read(text) for text in ("Yes.", "**no**", "FALSE", "yes, as 3 > 2")] == [
        *("yes", "no", "no", "yes")
    ]
    with pytest.raises(Unreadable, match="yes or no"):
        Blank("", False).read("no idea")


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.sampled_from([*"0129e.,;+-*/^%()[]{}=\\ ²½٣\0", "sqrt", "ln", "abs", "\\frac"])).map("".join)
)
def test_any_text_gives_a_finite_number_or_a_reason(text):
    with suppress(Unreadable):
        assert math.isfinite(read_number(text))
    with suppress(Unreadable):
        assert all(map(math.isfinite, read_vector(text, 2)))


PROBLEM = Problem("", [Blank("", 7 / 6, [Mistake(6 / 7, "Upside down.")]), Blank("", [1, 2], weight=3)], [])


@pytest.mark.parametrize(
    ("text", "earned"),
    [
        ("(a) 1.167\n(b) 1, 2", 1),
        ("(a) 1.166\r\n(b) 1, 2\r\n", 1),
        ("(a) 1.17\n(b) 1, 2", 0.75),
        ("(a) 7/6\n(b) 2, 1", 0.25),
        ("(a) \n(b) 1, 2", 0.75),
        ("- **(a)** 7/6\n- B) 1, 2", 1),
        ("a. 7/6\nb: (1, 2)", 1),
        ("（a）7/6\n（b）：1，2", 1),
        ("(a)\n\n7/6\n\n(b)\n$$\n(1, 2)\n$$", 1),
        ("(a) 7/6\nbecause 7 is one more than 6\n(b) 1, 2", 1),
        ("(a) 7/6 (b) 1, 2", None),
        ("(a) 7/6\n(a) 1\n(b) 1, 2", None),
        ("7/6, and then 1, 2\n(a)\n(b)", None),
        ("(a) 7/6\n1, 2", None),
        ("(a) seven sixths\n(b) 1, 2", None),
    ],
)
def test_a_sheet_earns_its_share_or_goes_to_a_person(text, earned):
    assert share(mark(PROBLEM, text)) == earned


def test_only_a_known_mistake_gets_its_clue():
    assert [mark(PROBLEM, f"(a) {text}")[0].remark for text in ("0.857", "0.85")] == ["Upside down.", ""]


def test_any_right_answer_is_accepted():
    blank = Blank("", [1, 2], accept=lambda x: abs(sum(x) - 3) <= 0.002, options=["empty"])
    verdicts = [mark(Problem("", [blank], []), text)[0].verdict for text in ("1/3, 2.667", "1, 3", "Empty")]
    assert verdicts == ["right", "wrong", "wrong"]
    assert blank.form == Blank("", "empty", options=["empty"], size=2).form


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("The core is empty.", "empty"),
        ("it is empty, since the pairs claim more", "empty"),
        ("11, 3 and 6", (11, 3, 6)),
        ("0.666..., 0.333…, and 0", (0.666, 0.333, 0)),
        ("The core is not empty", None),
        ("0.6..., 0.33..., 0", None),
        ("1 and 1/2, 3", None),
    ],
)
def test_answers_in_the_words_of_the_question(text, value):
    problem = Problem("?", [Blank("?", "empty", options=["empty"], size=3)], [])
    assert mark(problem, f"(a) {text}")[0].value == value
