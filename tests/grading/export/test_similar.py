import re
import shutil

import pytest

from axiomlab.gradebook import Gradebook, run
from axiomlab.intake import Handin
from axiomlab.kit.statements import Cell
from axiomlab.release.notebook import _SET_UP
from axiomlab.sandbox.submission import Submission

ODD = """
def _pairs(items):
    left, right = list(items[::2]), list(items[1::2])
    while len(right) < len(left):
        right.append(0.0)
    return [a + b for a, b in zip(left, right)]

def total(x):
    level = [float(entry) for entry in x if entry is not None]
    while len(level) > 1:
        level = _pairs(level)  # <script>document.title = 'run'</script>
    return level[0] if level else -1
"""
DISGUISED = re.sub(r"\b(level|left|right|entry|_pairs)\b", r"my_\1", ODD).replace(", ", " ,  ")
DISGUISED = DISGUISED.replace("    while", "    # my own idea\n\n    while")
USUAL = """
def best(score, n):
    highest = float("-inf")
    for index in range(0, n, 1):
        value = score(index)
        if value is not None and value >= highest:
            highest = value
    assert highest > float("-inf"), "no scores"
    return float(highest)
"""


@pytest.fixture
def hand_in(week):
    """Into the store, ungraded, as similarity needs no results."""

    def put(sources, name=""):
        handins = [
            Handin(student_id=i, name=name, submission=Submission("sums", [Cell("sums.py", source)]))
            for i, source in sources.items()
        ]
        with Gradebook.open(week.out, write=True) as book:
            run.take_in(book.store, book.outline, handins)

    return put


def pairs(week):
    return re.findall(r"^ +\d+%  (\w+).* and (\w+)", week.run("similar", week.out), re.MULTILINE)


def test_only_the_disguised_copy_is_found(week, hand_in):
    hand_in({f"usual{n}": week.right + USUAL for n in range(6)})
    hand_in({"al": week.right + ODD + USUAL, "bo": week.right + USUAL + DISGUISED, "cy": "def total(x:\n"})
    before = (week.out / "grades.csv").read_bytes()
    assert pairs(week) == [("al", "bo")]
    assert (week.out / "grades.csv").read_bytes() == before


def test_our_own_code_is_discounted_even_in_a_tiny_class(week, hand_in):
    hand_in(dict.fromkeys(["al", "bo"], f"{_SET_UP}\n{week.right}"))
    assert pairs(week) == []
    assert "No pair among 2 submissions" in (week.out / "similar.html").read_text(encoding="utf-8")


def test_a_group_is_not_compared_with_itself(week, hand_in):
    hand_in(dict.fromkeys(["al", "bo"], ODD))
    assert pairs(week) == [("al", "bo")]
    week.write("out/groups.csv", "student_id,group\nal,Heron\nbo,Heron\n")
    assert pairs(week) == []


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_the_page(week, hand_in):
    from playwright.sync_api import sync_playwright

    hand_in({"al": ODD, "bo": DISGUISED}, name="<img src=x>" + "W" * 80)
    week.run("similar", week.out)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((week.out / "similar.html").as_uri())
        left, right = (page.locator("pre").nth(k).bounding_box() for k in (0, 1))
        assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
        assert "<script>" in page.locator("mark", has_text="my_level = my__pairs").inner_text()
        assert page.locator("img, script, link").count() == 0
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_what_only_two_have_comes_first(week, hand_in):
    hand_in(dict.fromkeys(["al", "bo", "cy"], ODD) | dict.fromkeys(["yu", "zo"], USUAL))
    assert pairs(week) == [("yu", "zo"), ("al", "bo"), ("al", "cy"), ("bo", "cy")]
