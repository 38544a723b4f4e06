"""Work that the judge leaves out, and memory that it will not spend."""

import subprocess
import sys

import pytest

from axiomlab.sandbox import loading, meter, wire


@pytest.fixture
def started(judge, grade, monkeypatch):
    """The processes started from now on. The cases are already recorded."""
    grade()
    levels, start = [], judge.sandbox.start
    monkeypatch.setattr(judge.sandbox, "start", lambda level: levels.append(level) or start(level))
    return levels


def test_each_exercise_has_a_process_of_its_own(grade, started):
    source = """
        seen = set()
        def total(x):
            seen.add("total")
            return sum(x)
        def best(*args, right=best):
            return None if seen else right(*args)
    """
    assert [result.share for result in grade(source).values()] == [1, 1, 1]
    assert len(started) == 3


def test_an_empty_function_needs_no_process(grade, started):
    results = grade("def shares(x): pass\ndef best(score, n): raise NotImplementedError")
    assert [result.status for result in results.values()] == ["passed", "not_started", "not_started"]
    assert results["best"] == grade("def best(score, n): raise NotImplementedError", only=["best"])["best"]
    assert len(started) == 2


def test_code_is_tried_only_while_it_could_do_as_well(judge):
    examiner = judge.examiner("shares")
    even, hopeless = (
        examiner.staff_attempt(f"def shares(x): return {value}")
        for value in ("[1 / len(x)] * len(x)", "None")
    )
    model = examiner.staff_attempt(None)
    with even.session, hopeless.session, model.session:
        assert hopeless.loses_more_than(model.result())
        assert len(hopeless.session.answered) == 1
        assert even.result().share == 0.25
        assert hopeless.loses_more_than(even.result())
        assert not even.loses_more_than(even.result())


def test_answers_that_swell_in_the_judge_are_refused(judge, monkeypatch):
    monkeypatch.setattr(meter, "HELD_MB", 20)
    # Each five bytes of a reply become a set of 200 bytes.
    with judge.examiner("total").staff_attempt("def total(x): return [set()] * 250_000").session as session:
        session.allow(60)
        held = []
        while len(held) < 10 and all(outcome.ending == "returned" for outcome in held):
            held.append(session.ask("total", (len(held),), {}))
    assert held[0].ending == "returned"
    assert "take up more than the limit" in held[-1].message


def test_announcing_for_ever_does_not_stop_the_clock(grade, monkeypatch):
    monkeypatch.setattr(loading, "TOP_LEVEL_SECONDS", 0.2)
    monkeypatch.setattr(loading, "MOST_RELOADS", 1)
    source = f"""
        import os, time
        while True:
            os.write(3, {wire.framed(wire.encode(wire.Reached(0, "nowhere")))})
            time.sleep(0.01)
    """
    results = grade(source)
    assert [result.status for result in results.values()] == ["fault"] * 3
    assert "its top level stopped the process" in results["best"].fault


def test_every_call_of_the_rehearsal_returns():
    script = """
import io, pathlib
from axiomlab.sandbox import child, rehearsal, wire
judge = child._Judge(io.BytesIO(rehearsal.rehearse(pathlib.Path())), io.BytesIO())
loaded, single, batch = (judge.receive() for _ in range(3))
print(loaded.notes, *(type(reply).__name__ for reply in (single, *map(wire.decode, batch.parts))))
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert printed.split() == ["[]", *["Returned"] * 5]
