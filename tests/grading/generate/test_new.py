"""Generated sets, mostly from the real bank."""

import re
from pathlib import Path

import pytest

from axiomlab.course import Course, Exercise, Template
from axiomlab.errors import Refusal
from axiomlab.generate.selection import Request, minutes_of, select
from axiomlab.generate.sets import plan_set
from axiomlab.release import solution_files, student_files


@pytest.fixture(scope="module")
def bank():
    return Course(Path(__file__).parents[3])


@pytest.mark.parametrize("hours", [2, 3.5, 6])
def test_a_set_fits_its_hours_and_topics_and_is_closed_under_prerequisites(bank, hours):
    sets = set()
    for seed in range(8):
        assignment = plan_set(bank, "drawn", Request(seed, ["Bradley-Terry", "07_shapley"], hours))
        names = assignment.manifest.items
        assert assignment.topics == ["bradley_terry", "shapley"]
        assert 54 * hours <= sum(item.header.minutes for item in assignment.items) <= 66 * hours
        assert assignment.templates
        for exercise in assignment.exercises:
            assert {e.name for e in bank.prerequisites(exercise)} <= set(names[: names.index(exercise.name)])
            assert exercise.header.twist_of not in names
        assert any(exercise.header.twist_of for exercise in assignment.exercises)
        sets.add(tuple(names))
    assert len(sets) >= 6


def test_an_original_stays_where_another_exercise_needs_it(bank):
    names = [item.name for item in select(bank, Request(1, hours=4, exercises=["gumbel_softmax"]))]
    assert {"log_sum_exp", "softmax", "gumbel_softmax"} <= set(names)
    assert "scaled_logit_probs" not in names


def test_named_exercises_alone_are_the_set(bank):
    items = select(bank, Request(1, exercises=["shapley_by_orders", "softmax"]))
    assert [item.name for item in items] == ["log_sum_exp", "softmax", "marginal_vector", "shapley_by_orders"]


def test_an_avoided_set_shares_nothing_not_even_a_prerequisite(bank):
    items = select(bank, Request(1, ["shapley"], avoid=["shapley"]))
    assert [item.name for item in items if isinstance(item, Exercise)] == ["pipeline_shapley"]


@pytest.mark.parametrize(("topics", "hours"), [(["core"], 40), (["core", "luce", "shapley"], 0.1)])
def test_the_hours_that_a_refusal_offers_do_work(bank, topics, hours):
    with pytest.raises(Refusal, match="would work") as refusal:
        select(bank, Request(3, topics, hours))
    offered = float(re.search(r"--hours (\S+) would work", str(refusal.value))[1])
    assert minutes_of(select(bank, Request(3, topics, offered))) == pytest.approx(60 * offered, rel=0.1)


def test_the_whole_bank_can_be_released_as_one_set(bank):
    names = [item.name for item in (*bank.exercises(), *bank.templates())]
    assignment = plan_set(bank, "everything", Request(1, exercises=names))
    handout = student_files(assignment)["README.md"].decode()
    assert handout.count("\n## The Shapley value\n") == 1
    key = solution_files(assignment)["everything_key.md"].decode()
    assert key.count("#### Worked steps") == sum(isinstance(item, Template) for item in assignment.items)


def test_the_same_arguments_give_the_same_bytes_and_others_replace_nothing(root, axiomlab):
    words = ["new", "week_3", "--topics", "sums, cakes", "--hours", "0.5", "--title", 'A "b" \\ é', "--seed"]
    path = root / "solutions" / "week_3.toml"
    axiomlab(*words, 1)
    first = path.read_bytes()
    axiomlab("new", "another", "--seed", 5)
    axiomlab(*words, 1)
    with pytest.raises(Refusal, match="exists and differs"):
        axiomlab(*words, 2)
    assert path.read_bytes() == first
    assert Course(root).assignment("week_3").manifest.title == 'A "b" \\ é'


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("week-3", "as in `week_3`"),
        ("../up", "cannot name a set"),
        ("course", "has that name"),
        ("02_Sums", "has that name"),
        ("random", "clash with another module"),
        ("hw --topics sum", "Did you mean `sums`"),
        ("hw --exercises totl", "Did you mean `total`"),
        ("hw --exercises total --avoid sums", "`total` is in `sums`"),
        ("hw --topics sums --avoid sums", "Topics that would work: cakes"),
        ("hw --avoid sums --avoid quiz", "leaves nothing"),
        ("hw --avoid nothing", "no assignment `nothing`"),
        ("hw --hours nan", "above 0"),
    ],
)
def test_a_request_that_cannot_be_met_says_why_and_writes_nothing(root, axiomlab, words, why):
    before = sorted(root.rglob("*.toml"))
    with pytest.raises(Refusal, match=why):
        axiomlab("new", *words.split(), "--seed", 1)
    assert sorted(root.rglob("*.toml")) == before


def test_nothing_is_written_into_the_bundled_course(tmp_path, monkeypatch, axiomlab):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Refusal, match="axiomlab init"):
        axiomlab("new", "hw", "--seed", 1)


def test_the_listing_has_points_time_and_prerequisites(root, axiomlab):
    lines = [" ".join(line.split()) for line in axiomlab("list").splitlines()]
    assert "roll_twice 1 5 code; stretch; needs roll" in lines
    assert "cakes: 6 points, 0.2 hours" in lines
