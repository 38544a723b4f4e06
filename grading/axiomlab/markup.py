"""Markdown with LaTeX as HTML that needs no network, script or font of its own. Raw HTML stays text."""

import html
import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

MOST_LATEX = 5000

# For any page that shows `to_html`. Chromium ignores MathML's own table attributes.
MATH_STYLE = """
math { font-family: "Latin Modern Math", "STIX Two Math", "Cambria Math", "DejaVu Math TeX Gyre", math; }
.math.block, span.math > math[display=block] { overflow: auto hidden; padding: .5em 0; break-inside: avoid; }
mtd { padding: .2em .4em; }
mtd[columnalign=left] { text-align: left; text-align: -webkit-left; }
mtd[columnalign=right] { text-align: right; text-align: -webkit-right; padding-right: 0; }
mtd[columnalign=right] + mtd { padding-left: 0; }
"""

_PAGE_STYLE = """
body { font: 17px/1.55 Charter, Georgia, serif; color: #1b1f24; background: #fff;
  max-width: 50rem; margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1, h2, h3, h4, table { font-family: system-ui, sans-serif; line-height: 1.25; }
h2 { margin-top: 2.2em; padding-bottom: .2em; border-bottom: 1px solid #c8ced6; }
h3 { margin: 2em 0 .4em; }
code { font: .85em ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
pre { background: #f5f6f8; border: 1px solid #dfe3e8; border-radius: 4px; padding: .7em .9em;
  font-size: .85em; line-height: 1.4; white-space: pre-wrap; }
table { border-collapse: collapse; margin: 1em 0; font-size: .88em; }
th, td { padding: .35em .7em; border-bottom: 1px solid #dfe3e8; text-align: left; vertical-align: top; }
th { border-bottom-color: #1b1f24; }
blockquote { margin: 1em 0; padding-left: 1em; border-left: 3px solid #c8ced6; }
@page { margin: 18mm; @bottom-center { content: counter(page); font: 9pt system-ui, sans-serif; } }
@media print {
  body { font-size: 10.5pt; max-width: none; margin: 0; padding: 0; }
  h2, h3, h4, h3 + p { break-after: avoid; }
  pre, tr { break-inside: avoid; }
  .math.block { break-before: avoid; }
  a { color: inherit; }
}
"""


def to_html(markdown: str) -> str:
    """A fragment, safe whoever wrote the text. Style it with `MATH_STYLE`."""
    return _parser().render(markdown)


def to_page(title: str, markdown: str) -> str:
    """A whole document, for the screen and for print."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(title)}</title>\n<style>{_PAGE_STYLE}{MATH_STYLE}</style>\n"
        f"</head>\n<body>\n{to_html(markdown)}</body>\n</html>\n"
    )


@cache
def _parser() -> MarkdownIt:
    # Without images, a page never fetches anything.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    parser.use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=_render_math)
    parser.add_render_rule(
        "math_inline_double",  # by default a div, which would end its paragraph
        lambda self, tokens, i, *_: f'<span class="math">{_mathml(tokens[i].content.strip(), True)}</span>',
    )
    return parser


def _render_math(latex: str, options: dict[str, Any]) -> str:
    return _mathml(latex, options["display_mode"])


@lru_cache(maxsize=4096)
def _mathml(latex: str, display: bool) -> str:
    as_typed = f'<code class="latex">{html.escape(latex)}</code>'
    if len(latex) > MOST_LATEX:
        return as_typed
    known = re.sub(r"(\\begin|\\end)\{aligned\}", r"\1{align*}", latex)
    known = re.sub(r"\\arg(?![a-zA-Z])", r"\\operatorname{arg}", known)
    try:
        math = convert_to_element(known, display="block" if display else "inline")
        for element in list(math.iter()):
            _clean(element)
        for element in list(math.iter()):
            _space(element)
        del math.attrib["xmlns"]
        # The converter's own serialiser would let tags in \text{...} through.
        return tostring(math, encoding="unicode", short_empty_elements=False)
    except Exception:  # bad LaTeX raises errors that share no base class
        return as_typed


def _clean(element: Element) -> None:
    """Drop what could link or restyle, and mend what browsers draw wrongly."""
    for attribute in ("href", "style", "class", "id", "src"):
        element.attrib.pop(attribute, None)
    text = element.text = html.unescape(element.text or "")
    if element.tag == "mo" and len(text) > 1 and text.isalpha():
        element.attrib.update(lspace="0", rspace="0")
    elif element.tag == "mo" and "minsize" in element.attrib:
        element.attrib.update(stretchy="true", symmetric="true", lspace="0", rspace="0")
    elif element.tag == "mo" and text in ("|", "‖", "/"):
        element.attrib.update(lspace="0", rspace="0")
    elif element.tag == "mo" and text in ("∅", "∞"):
        element.tag = "mi"
    elif element.tag == "msup" and html.unescape(element[-1].text or "") in ("′", "″", "‴"):
        element.tag, element[-1].tag = "mrow", "mi"  # a prime is drawn raised already
    elif element.get("mathvariant") == "bold" and text.isascii() and text.isdigit():
        element.text = "".join(unicodedata.lookup(f"MATHEMATICAL BOLD {unicodedata.name(c)}") for c in text)


def _space(row: Element) -> None:
    """Put TeX's thin space on each side of a name such as `log`, and none after a sign."""
    if row.tag not in ("mrow", "mtd"):
        return
    if len(row) and row[0].text in ("−", "+"):
        row[0].set("form", "prefix")
    for position, (left, right) in reversed(list(enumerate(pairwise(row), start=1))):
        if right.text in ("−", "+") and _opens(left):
            right.set("form", "prefix")
        if (_is_name(left) and not _is_symbol(right)) or (_is_name(right) and not _is_symbol(left)):
            row.insert(position, Element("mspace", width="0.167em"))


def _is_name(element: Element) -> bool:
    if element.tag in ("msub", "msup", "msubsup", "munder") and len(element):
        return _is_name(element[0])
    text = element.text or ""
    return element.tag in ("mi", "mo") and len(text) > 1 and text.isalpha()


def _opens(element: Element) -> bool:
    return element.tag == "mo" and element.text in set("([{=<>≤≥≈,")


def _is_symbol(element: Element) -> bool:
    return element.tag == "mspace" or (element.tag == "mo" and not _is_name(element))
