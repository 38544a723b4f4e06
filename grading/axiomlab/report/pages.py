"""Renders pages. Each begins with a fingerprint of what it shows, so that an unchanged one is left alone."""

import re
from collections.abc import Callable, Container
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from axiomlab.gradebook.files import write_whole
from axiomlab.gradebook.records import count, shown
from axiomlab.judge.fingerprint import digest

if TYPE_CHECKING:
    from jinja2 import Environment

_HERE = Path(__file__).parent
_STAMP = b"<!DOCTYPE html><!-- axiomlab "


def write_page(path: Path, template: str, inputs: object, context: Callable[[], dict[str, Any]]) -> None:
    """`inputs` must fix all that `context` gives."""
    stamp = _STAMP + f"{digest(_design(), inputs)} -->\n".encode()
    if not _begins(path, stamp):
        write_whole(path, stamp + render(template, **context()).encode())


def render(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context)


def remove_other_pages(folder: Path, kept: Container[Path]) -> None:
    for path in folder.glob("*.html"):
        if path not in kept and _begins(path, _STAMP):
            path.unlink()


def _begins(path: Path, start: bytes) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(start)) == start
    except FileNotFoundError:
        return False


@cache
def _design() -> str:
    files = [*_HERE.glob("*.py"), *_HERE.glob("templates/*"), _HERE.parent / "markup.py"]
    return digest([file.read_bytes() for file in sorted(files)])


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "points": shown,
        "count": count,
        "ticks": _ticks,
        "markdown": _markdown,
        "when": when,
    }
    environment.globals["math_style"] = _math_style
    return environment


def when(time: datetime) -> str:
    return f"{time:%a} {time.day} {time:%b %Y, %H:%M %Z}".strip()


def _ticks(text: str) -> Markup:
    """Plain text, but for `code`."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


def _markdown(text: str) -> Markup:
    from axiomlab.markup import to_html

    return Markup(to_html(text))


def _math_style() -> Markup:
    from axiomlab.markup import MATH_STYLE

    return Markup(MATH_STYLE)
