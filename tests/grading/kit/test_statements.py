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
