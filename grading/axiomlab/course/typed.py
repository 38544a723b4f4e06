"""Reads numbers, vectors and sets as people type them. What has two readings is refused, not guessed."""

import ast
import math
import operator
import re
import unicodedata
import warnings
from contextlib import suppress
from itertools import accumulate, pairwise

from simpleeval import InvalidExpression, SimpleEval

LONGEST = 400  # characters

_FUNCTIONS = {"sqrt": math.sqrt, "exp": math.exp, "log": math.log, "ln": math.log, "abs": abs}
_CONSTANTS = {"e": math.e, "pi": math.pi}
# Every number is a float, so a huge power overflows at once.
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("×·⋅∗", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("$`\u200b\ufeff", "")
    | {"√": " sqrt ", "π": " pi ", "≈": "=", "~": "=", "、": ",", "。": ".", "∅": "{}", "⟨": "(", "⟩": ")"}
)
_LATEX = {
    r"\\(left|right|displaystyle)\b|\\[,;! ]|\\[()\[\]]": " ",
    r"\\(cdot|times)(?![a-z])": "*",
    r"\\approx(?![a-z])|\b(about|approx(imately|\.)?) ": "=",
    r"\\(emptyset|varnothing)\b": "{}",
    r"\{,\}": ",",
    r"\\[dt]?frac *(\d) *(\d)": r"(\1/\2)",
    r"\\(?=sqrt|exp|log|ln|pi|[%{}*])": "",
}
_GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|sqrt|exp|log|ln|abs|pi|e|\*\*|\S", re.ASCII)


class Unreadable(Exception):
    """The text says why, in words for the student."""


def read_number(text: str, large: bool = False) -> float:
    """`large` says that the answer may run into thousands, so that `1,167` has two readings."""
    return _last_of_chain(_tidy(text), large)


def read_vector(text: str, size: int, large: bool = False) -> tuple[float, ...]:
    text = _tidy(text)
    if text.count("=") < size or len(_split(text, "[,;]")) == 1:
        text = _split(text, "=")[-1]
    text = _unwrapped(text).rstrip(",; ")
    text = re.sub(r"[,;]? and (?=[^,;]*$)", "; " if ";" in text else ", ", text)
    readings = set()
    why = Unreadable(f"it should be {size} numbers with commas between them, or semicolons")
    for separator in [";"] if ";" in text else [",", r",\s", r"\s"]:
        entries = [entry for entry in _split(text, separator) if entry or separator != r"\s"]
        if len(entries) != size or any(entry.endswith(",") for entry in entries):
            continue
        labels = [entry.partition("=")[0].strip() for entry in entries if "=" in entry]
        if labels != sorted(labels):
            raise Unreadable("give the numbers in the order asked for, without names")
        try:
            readings.add(tuple(_last_of_chain(entry, large) for entry in entries))
        except Unreadable as reason:
            why = reason
    if len(readings) > 1:
        raise Unreadable("its commas could be decimal commas or not; put semicolons between the numbers")
    if not readings:
        raise why
    return readings.pop()


def read_set(text: str) -> frozenset[int]:
    text = _unwrapped(_tidy(text).rpartition("=")[2])
    if re.fullmatch(r"|none|(the )?empty( set)?", text):
        return frozenset()
    members = re.split(r"(?:[,;\s]|and)+", text.rstrip(",; "))
    if not all(re.fullmatch("0|[1-9][0-9]*", member) for member in members):
        raise Unreadable("it should be whole numbers with commas between them, as in {0, 2}")
    return frozenset(map(int, members))


def read_word(text: str, options: list[str]) -> str | None:
    """The option that the text gives, perhaps with a reason after it."""
    said = re.split(r"[,.;:!(]\s*(?=\D|$)|\s-\s|\s(?:because|since)\s", _tidy(text))[0].strip(" \"'“”‘’")
    said = re.sub(r"^(the )?[a-z]+ (is|are) ", "", said) if said not in map(_tidy, options) else said
    if options == ["yes", "no"]:
        said = {"y": "yes", "true": "yes", "是": "yes", "n": "no", "false": "no", "否": "no"}.get(said, said)
    return next((option for option in options if _tidy(option) == said), None)


def _tidy(text: str) -> str:
    if len(text) > LONGEST:
        raise Unreadable(f"it is longer than {LONGEST} characters")
    # Normalising would run these into the digit before them.
    text = re.sub("[⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^(\g<0>)", text)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0> ", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).lower()
    for pattern, plain in _LATEX.items():
        text = re.sub(pattern, plain, text)
    fractions = 1
    while fractions:
        text, fractions = re.subn(rf"(?<!\d)\\[dt]?frac *{_GROUP} *{_GROUP}", r"((\1)/(\2))", text)
    text = re.sub(r"(\.\d{3,})\.\.\.(?= *($|[,;)\]]))", r"\1", text)  # 0.33... could mean 1/3, so it stays
    text = " ".join(text.split()).removesuffix(".")
    emphasised = re.fullmatch(r"(\*+|_+)(.+?)\1", text)
    return emphasised[2].strip() if emphasised else text


def _depths(text: str) -> list[int]:
    return list(accumulate((c in "([{") - (c in ")]}") for c in text))


def _split(text: str, separator: str) -> list[str]:
    """At the separators that stand outside all brackets."""
    depths = _depths(text)
    cuts = [found.start() for found in re.finditer(separator, text) if not depths[found.start()]]
    return [text[start + 1 : end].strip() for start, end in pairwise([-1, *cuts, len(text)])]


def _unwrapped(text: str) -> str:
    text = re.sub(r"^(np\.)?array(?=\()", "", text.strip())
    while text.startswith(tuple("([{")) and text.endswith(tuple(")]}")) and all(_depths(text)[:-1]):
        text = text[1:-1].strip()
    return text


def _last_of_chain(text: str, large: bool) -> float:
    """In `x = 7/6 = 1.17` the last value counts, unless it only rounds the one before."""
    *earlier, last = text.split("=")
    value = _evaluate(last, large)
    with suppress(Unreadable, IndexError):
        exact = _evaluate(earlier[-1], large)
        if any(abs(round(exact, places) - value) < 1e-12 for places in (1, 2, 3)):
            return exact
    return value


def _evaluate(text: str, large: bool) -> float:
    source = _as_python(_with_points(text.strip(), large))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
        value = SimpleEval(_OPERATORS, _FUNCTIONS, _CONSTANTS).eval(source, tree)
        if math.isfinite(value):
            return value
    except (SyntaxError, TypeError, InvalidExpression, RecursionError, MemoryError):
        raise Unreadable("it is not a complete number or formula") from None
    except (ArithmeticError, ValueError):
        pass
    raise Unreadable("it has no finite value")


def _with_points(text: str, large: bool) -> str:
    def decimal(number: re.Match[str]) -> str:
        if large and re.fullmatch(r"[1-9]\d{0,2},\d{3}", number[0]):
            choices = f"{number[0].replace(',', '.')} or {number[0].replace(',', '')}"
            raise Unreadable(f"{number[0]} could mean {choices}; write one of those")
        return number[0].replace(",", ".")

    text = re.sub(r"(?<![\d.,])\d+,\d+(?![\d.,])", decimal, text)
    if "," in text:
        raise Unreadable("a comma in it is neither a decimal comma nor between the numbers asked for")
    if unclear := re.search(r"(?<![\d.])[2-9]e[-+][1-9](?!\d)", text):
        raise Unreadable(f"the e in {unclear[0]} could be a power of ten or 2.718...; write *10^ or *e")
    return re.sub(r"^([-+]?) *(\d+) +(\d+ */ *\d+)$", r"\1(\2+\3)", text)  # a mixed number


def _as_python(text: str) -> str:
    """With the products and the brackets that people leave out, as in `2 ln 3`."""
    tokens = _TOKEN.findall(text.translate(str.maketrans("[]{}", "()()")))
    source: list[str] = []
    bare = False  # the last function had no brackets
    for before, token, after in zip(["(", *tokens], tokens, [*tokens[1:], ")"]):
        if not (_is_value(token) or token in (*_FUNCTIONS, *"+-*/^()%", "**")):
            raise Unreadable(f"only numbers, + - * / ^, brackets, e, pi and {', '.join(_FUNCTIONS)} are read")
        if (_is_value(before) or before in ")%") and (_is_value(token) or token in (*_FUNCTIONS, "(")):
            if _is_numeral(token) or bare or source[-2:-1] in (["/"], ["**"]):
                raise Unreadable("it could be read in two ways; add brackets or a *")
            source.append("*")
        bare = before in _FUNCTIONS and _is_value(token)
        if bare and after in ("^", "**"):
            raise Unreadable(f"it could be read in two ways; put brackets after {before}")
        if token == "%" and source:
            source[-1] = f"({source[-1]}/100.0)" if _is_numeral(before) else f"{source[-1]}/100.0"
        else:
            spelt = _float(token) if _is_numeral(token) else token.replace("^", "**")
            source.append(f"({spelt})" if bare else spelt)
    return " ".join(source)


def _float(numeral: str) -> str:
    if math.isinf(float(numeral)):
        raise Unreadable("it has no finite value")
    return repr(float(numeral))


def _is_numeral(token: str) -> bool:
    return bool(re.match(r"\.?[0-9]", token))


def _is_value(token: str) -> bool:
    return _is_numeral(token) or token in _CONSTANTS
