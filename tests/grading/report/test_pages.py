"""The pages, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from axiomlab.course.compose import module_source
from axiomlab.gradebook import Gradebook, run
from axiomlab.intake.handin import Handin
from axiomlab.kit.statements import Cell
from axiomlab.report.outputs import write_reports
from axiomlab.sandbox.isolation import strongest
from axiomlab.sandbox.submission import Submission

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")

MARKUP = "<img src=x onerror=document.title='run'>" + "W" * 80
FILLERS = 210


@pytest.fixture(scope="module")
def out(toy, tmp_path_factory):
    assignment = toy.assignment("sums")
    right = module_source(assignment.code)
    sources = {
        "right": right,
        "wrong": right.replace("entry in x)", "entry in x[1:])"),
        "stub": module_source(
            assignment.code, {exercise.name: exercise.stub for exercise in assignment.code}
        ),
        "strict": f"{right}\ndef total(x):\n    return x[0] + sum(x[1:])\n",
        "raises": f"{right}\ndef total(x):\n    raise KeyError({MARKUP!r})\n\ninput()\n",
    }

    def handin(student_id, kind, **fields):
        return Handin(
            student_id=student_id, submission=Submission("sums", [Cell("sums.py", sources[kind])]), **fields
        )

    handins = [
        handin("a#1 %", "strict", name="Zoë Right"),
        handin("b", "wrong", name="Walt Wrong"),
        handin("c", "stub", name="Stu Stub"),
        handin("d", "raises", name=MARKUP, answers={"why_shares": f"$\\sum_i x_i$ {MARKUP}"}),
        Handin(student_id="e", name="Pat Paper", problem="Only a PDF was handed in."),
        *(handin(f"s{number}", "right") for number in range(FILLERS)),
    ]
    folder, outline = tmp_path_factory.mktemp("out"), run.outline_of(assignment, strongest())
    with run.claim(folder, outline) as store:
        run.take_in(store, outline, handins)
        run.grade(store, outline, run.waiting(store, outline), strongest(), jobs=1)
        write_reports(Gradebook(store))
    return folder


@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page()
        browser.close()


@pytest.fixture
def visit(tab, out):
    """Opens a page, which must fetch nothing and raise no error."""
    trouble = []
    listeners = {
        "request": lambda request: request.is_navigation_request() or trouble.append(request.url),
        "pageerror": lambda error: trouble.append(error),
        "console": lambda message: trouble.append(message.text),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def go(name, width=1200):
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto((out / name).as_uri())
        return tab

    yield go
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not trouble


def column(page, number):
    return page.locator(f"#students td:nth-child({number})").all_text_contents()


@pytest.mark.parametrize("name", ["index.html", "feedback/d.html", "marking/why_shares.html"])
def test_text_stays_text_and_fits_a_phone(visit, name):
    page = visit(name, width=360)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("img").count() == 0
    assert "<img src=x" in page.locator("main").text_content()


def test_the_class_page_puts_attention_first_and_counts_rightly(visit):
    page = visit("index.html")
    assert page.locator("section").first.get_attribute("id") == "attention"
    assert "Only a PDF was handed in.\ne (Pat Paper)" in page.inner_text("#attention")
    assert page.locator(".histogram small").all_inner_texts() == ["1", "2", str(FILLERS + 1)]
    assert page.locator("#rates .number").all_inner_texts()[:3] == ["99%", "100%", "100%"]
    assert "You leave out the first number.\nb (Walt Wrong)" in page.inner_text("#mistakes")


def test_the_table_pages_sorts_filters_and_links(visit):
    page = visit("index.html")
    assert len(column(page, 1)) == 200
    page.click("#more")
    page.click("th >> text=Code")
    assert column(page, 5) == ["0", "8", "8", *["12"] * (FILLERS + 1), ""]
    page.click("th >> text=Code")
    assert column(page, 5)[-4:] == ["8", "8", "0", ""]
    page.select_option("#filter", "needs_attention")
    assert column(page, 1) == ["e"]
    page.select_option("#filter", "")
    page.fill("#search", "right zoe")
    page.click("#students a")
    assert page.inner_text(".score") == "12 / 13 so far"


def test_a_student_sees_the_score_and_then_why(visit):
    page = visit("feedback/b.html")
    assert page.locator("section").first.locator(".score").inner_text() == "8 / 13 so far"
    failing = page.locator("section").nth(1)
    assert "Clue. You leave out the first number." in failing.inner_text()
    assert "Failed: The answer is the sum. −3 points" in failing.inner_text()
    assert failing.locator("dt:visible").all_inner_texts() == [
        "Input",
        "Expected",
        "Yours",
        "Problem",
        "Rerun",
    ]
    assert "Follow-through credit. This builds on total" in page.inner_text("#item-shares")
    assert not any(text in page.content() for text in ("Zoë", "Stub", "secret_oracle", "entry for entry"))


def test_an_error_is_shown_once_with_the_students_own_line(visit):
    page = visit("feedback/d.html")
    assert page.locator("#item-total .finding").count() == 1
    assert "raise KeyError(" in page.inner_text("#item-total .where")
    assert "input()" in page.inner_text("#notes")


def test_an_untouched_stub_is_not_started_with_no_traceback(visit):
    page = visit("feedback/c.html")
    assert page.locator("#score .not-started").count() == 5
    assert page.locator(".finding").count() == 0
    assert "NotImplementedError" not in page.content()


def test_a_test_worth_nothing_is_reported_and_changes_no_score(visit):
    page = visit("feedback/a#1 %.html")
    text = page.inner_text("#item-total")
    assert "4 / 4" in text and "Beyond the spec: no numbers total 0. costs no points" in text
