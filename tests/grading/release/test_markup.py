from html.parser import HTMLParser

import pytest

from axiomlab.markup import to_html, to_page


def elements(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page)
    return found


@pytest.mark.parametrize(
    "text",
    [
        "<script>x</script> <img src=x>",
        r"$\text{<script>x</script>}$",
        r"$\text{&lt;img src=x&gt;}$",
        r"$\href{javascript:x}{y} \style{position:fixed}{z}$",
        r"$$\frac{<img src=x>$$",
        '$$x$$ ("><img>)',
        "[a](javascript:x)",
    ],
)
def test_text_stays_text(text):
    for tag, attributes in elements(to_html(text)):
        assert tag not in ("script", "img", "a")
        assert not attributes.keys() & {"href", "src", "style", "id"}


def test_a_page_fetches_nothing_and_escapes_its_title():
    page = to_page("</title><b>", "![a](picture.png)")
    assert not {"img", "b"} & {tag for tag, _ in elements(page)}


def test_mathematics_is_inline_or_displayed_and_code_is_left_alone():
    page = to_html("Let $a<b$, `$c$` and\n$$d$$\nso\n\n$$\ne\n$$")
    assert [kind["display"] for tag, kind in elements(page) if tag == "math"] == ["inline", "block", "block"]
    assert "<mo>&lt;</mo>" in page
    assert "<code>$c$</code>" in page


def test_aligned_equations_are_a_table():
    page = to_html(r"$$\begin{aligned} a &= b \\ c &= d \end{aligned}$$")
    assert (page.count("<mtr"), "&amp;" in page) == (2, False)


@pytest.mark.parametrize("latex", [r"\left( x", "x^", "{" * 2000 + "x" + "}" * 2000, "x+" * 5000 + "x"])
def test_latex_that_cannot_be_drawn_is_shown_as_typed(latex):
    assert f'<code class="latex">{latex}</code>' in to_html(f"${latex}$")


def test_a_name_is_set_off_from_its_argument():
    assert "<mi>log</mi><mspace" in to_html(r"$\log x$")
    assert "\\" not in to_html(r"$\arg\max_j x_j$")
    assert "<mspace" not in to_html(r"$\log(x)$")
