import ast

import pytest

from axiomlab.kit.program import Program
from axiomlab.kit.statements import Cell, split

GOOD = 'def {}():\n    """A spec.\n\n    More.\n    """\n    return 1\n\n\n'


def load(source):
    cell = Cell("m.py", source)
    program = Program({"__name__": "m"}, [cell])
    notes = [note for statement in split([cell]) if (note := program.run(statement))]
    return {name for name in program.namespace if not name.startswith("__")}, notes


@pytest.mark.parametrize(
    "broken",
    [
        "def b()\n    return 1",
        "def b():\n    return (1,",
        "def b():\n    return 'open",
        'def b():\n    """Open for ever.\n    return 1',
        "def b():\n    x = 1\n      return x",
        "def b():\n\tx = 1\n        return x",
        "def b():\n    return 1 × 2",
        "def b():\n    break",
        "def b():",
        "def b():\n    return '\0'",
        "@staticmethod\n@classmethod\ndef b(:\n    pass",
        'def b():\n    s = """\ndef hidden():\n    pass\n"""\n    return +',
        "def b():\n    return " + "(" * 5000,
        "def b():\n    return " + "-" * 100_000 + "1",
    ],
    ids=range(14),
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_one_broken_function_costs_only_itself(broken, newline):
    source = GOOD.format("a") + GOOD.format("b") + broken + "\n\n\n" + GOOD.format("c") + GOOD.format("d")
    names, notes = load(source.replace("\n", newline))
    assert names == {"a", "c", "d"}
    assert len(notes) == 1 and notes[0].startswith("m.py, line ")


def test_recovery_keeps_decorators_branches_brackets_and_futures():
    names, notes = load(
        "from __future__ import annotations\n"
        "oops = )\n"
        "table = [\n1,\n2,\n]\n"
        "try:\n    import nothing\nexcept ImportError:\n    fallback = 1\n"
        "@(lambda f: 5)\n\ndef five(x: Unknown): pass\n"
        "assert five == 5 and table == [1, 2]\n"
    )
    assert names == {"annotations", "table", "fallback", "five"}
    assert [note.partition(" (")[0] for note in notes] == ["m.py, line 2"]


def test_a_file_of_errors_gives_a_bounded_number_of_notes():
    assert len(load("This is my essay, not code.\n" * 3000)[1]) <= 50


@pytest.mark.parametrize(
    ("source", "names", "line"),
    [
        ("import math\n  import json\n" + GOOD.format("a"), {"math", "a"}, 2),
        (GOOD.format("b") + GOOD.format("a") + " " + GOOD.format("b") + GOOD.format("c"), {"a", "c"}, 17),
        (GOOD.format("a") + "    " + GOOD.format("b") + GOOD.format("c"), {"a", "c"}, 10),
        (GOOD.format("a") + "\t" + GOOD.format("b") + GOOD.format("c"), {"a", "c"}, 9),
        ("def a():\n    x = 1\n  return x\n" + GOOD.format("b"), {"b"}, 3),
        (GOOD.format("a") + "a == 1)", {"a"}, 9),
        ("def a[T](x: T): return x\n" + GOOD.format("b"), {"b"}, 1),
    ],
)
def test_a_slip_does_not_take_the_statement_above_with_it(source, names, line):
    found, notes = load(source)
    assert (found, [note.partition(" (")[0] for note in notes]) == (names, [f"m.py, line {line}"])


@pytest.mark.parametrize(
    "source",
    [
        "  def a():\n      return 1\n\n  assert a() == 1",
        """a = f"{{k}} {dict(k=2)["k"]:>{2}}'" + f'{'-'.join('xy')}' + f"!"\nassert a == "{k}  2'x-y!" """,
    ],
)
def test_what_jupyter_or_a_newer_python_runs_is_run(source):
    assert load(source) == ({"a"}, [])


def test_recovery_reads_a_long_file_only_a_few_times(monkeypatch):
    source, sizes, parse = "x = 1\n" * 2000 + "oops)", [], ast.parse
    monkeypatch.setattr(
        ast, "parse", lambda text, **options: sizes.append(len(text)) or parse(text, **options)
    )
    assert [statement.line for statement in split([Cell("m.py", source)])] == list(range(1, 2002))
    assert sum(sizes) < 4 * len(source)


@pytest.mark.parametrize("quotes", ['"""', "'''"])
def test_stray_quotes_among_the_imports_cost_no_import(quotes):
    source = (
        f"import os\n{quotes}\nimport math\nfrom math import pi\n\n" + GOOD.format("a") + GOOD.format("b")
    )
    names, notes = load(source)
    assert (names, [note.partition(" (")[0] for note in notes]) == (
        {"os", "math", "pi", "a", "b"},
        ["m.py, line 2"],
    )
