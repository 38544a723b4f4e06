import re
from datetime import datetime

import pytest

from axiomlab.errors import Refusal

ZONE = 'zone = "America/New_York"'
PENALTY = "late_percent_a_day = 10"  # 1.3 points


def at(text):
    return datetime.fromisoformat(text)


@pytest.mark.parametrize(
    ("deadline", "submitted", "more", "penalty"),
    [
        ("2027-02-04 23:59", "2027-02-05 04:59:59Z", "", "0"),
        ("2027-02-04 23:59", "2027-02-05 05:00:00Z", "", "1.3"),
        ("2027-02-04 23:59", "2027-02-05 05:14:59Z", "grace_minutes = 15", "0"),
        ("2027-02-04 23:59", "2027-02-05 05:15:00Z", "grace_minutes = 15", "1.3"),
        ("2027-02-04 23:59", "2027-02-04 21:00", 'download_zone = "America/Los_Angeles"', "1.3"),
        ("2027-02-04 23:59", "2027-02-09 12:00Z", "late_percent_at_most = 20", "2.6"),
        ("Feb 4, 2027 11:59 PM", "2027-02-05 04:59:59Z", "", "0"),
        ("2027/2/4 9:00", "2027-02-04 14:15Z", 'grace_minutes = "14"', "1.3"),
        # The clocks go forward on 14 March, and back on 7 November.
        ("2027-03-14 23:59", "2027-03-15 04:30Z", "", "1.3"),
        ("2027-03-13 23:59", "2027-03-14 04:30Z", "", "0"),
        ("2027-03-13 23:59", "2027-03-15 00:30-04:00", "", "2.6"),
        ("2027-11-06 23:59", "2027-11-07 23:30-05:00", "", "1.3"),
        ("2027-11-07 01:30-05:00", "2027-11-07 01:20-05:00", "", "0"),
        ("2027-11-07 01:30-04:00", "2027-11-07 01:20-05:00", "", "1.3"),
    ],
)
def test_the_late_penalty(desk, deadline, submitted, more, penalty):
    desk.hand_in("ann", submitted=at(submitted))
    desk.write("policy.toml", f'deadline = "{deadline}"', ZONE, PENALTY, more)
    assert desk.grades("penalty") == {"ann": penalty}


def test_there_is_no_penalty_by_default_and_no_total_below_zero(desk):
    desk.hand_in("ann", "stub", submitted=at("2027-03-01 12:00Z"), late=True)
    desk.mark("ann,why_shares,2,")
    desk.write("policy.toml", "deadline = 2027-02-04 23:59:00", ZONE)
    assert desk.grades("penalty", "total") == {"ann": "0 2"}
    desk.write("policy.toml", "deadline = 2027-02-04 23:59:00", ZONE, PENALTY)
    assert desk.grades("penalty", "total") == {"ann": "2 0"}


@pytest.mark.parametrize(("extension", "total"), [("1", "11.7"), ("2", "13"), ("2027-02-06 12:00", "13")])
def test_an_extension_granted_after_grading(desk, extension, total):
    desk.hand_in("ann", submitted=at("2027-02-06 12:00-05:00"))
    desk.mark("ann,why_shares,2,")
    desk.write("policy.toml", 'deadline = "2027-02-04 23:59"', ZONE, PENALTY)
    assert desk.grades("total") == {"ann": "10.4"}
    assert "2 days late" in desk.page("ann")
    desk.write("late.csv", "student_id,extension,submitted", f"ann,{extension},", "nobody,1,")
    view = desk.report()
    assert desk.rows()["ann"]["total"] == total
    assert f"total 10.4 to {total}" in view.moves[0].what and "deadline" in view.moves[0].why
    assert "nobody has the id `nobody`" in view.notices[0].text
    desk.roster("ann,Ann")
    with pytest.raises(Refusal, match="line 3: `nobody` is not on the roster"):
        desk.report()


def test_a_late_flag_without_a_time_is_never_guessed_at(desk):
    desk.hand_in("ann", late=True)
    desk.hand_in("bob", late=False)
    desk.mark("ann,why_shares,2,", "bob,why_shares,2,")
    assert "late, but gives no time" in desk.report().notices[0].text
    desk.write("policy.toml", 'deadline = "2027-02-04 23:59"', ZONE, PENALTY)
    assert desk.grades("status", "total") == {"ann": "needs_attention blank", "bob": "graded 13"}
    desk.write("late.csv", "student_id,extension,submitted", "ann,,2027-02-05 08:00")
    assert desk.grades("status", "total") == {"ann": "graded 11.7", "bob": "graded 13"}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (['deadline = "2027-02-04 23:59"'], "needs a named zone"),
        (['deadline = "2027-02-04 23:59"', 'zone = "EST"'], "`EST` is not a zone's name"),
        (['zone = "America/Boston"'], "is not a zone's name"),
        (['deadline = "02/04/2027 23:59"', ZONE], "year-month-day"),
        (["deadline = 2027-02-04", ZONE], "24-hour time"),
        (['deadline = "2027-03-14 02:30"', ZONE], "the clocks change"),
        (['deadline = "2027-02-04 23:59"', ZONE], "download_zone"),
        ([PENALTY], "needs a deadline"),
        (["late_percent_per_day = 10"], "late_percent_per_day"),
        (["late_percent_a_day = 0.1"], "10 for a tenth"),
        (["points.bets = 0"], "there is no item `bets`"),
        (["zone = America/New_York"], "line 1"),
    ],
)
def test_a_policy_that_leaves_doubt_is_refused(desk, lines, cause):
    desk.hand_in("ann", submitted=at("2027-02-04 21:00"))
    desk.write("policy.toml", *lines)
    with pytest.raises(Refusal, match=re.escape(cause)):
        desk.report()


def test_every_line_of_the_blank_policy_can_be_set(desk):
    desk.hand_in("ann", submitted=at("2027-02-05 21:00"))
    desk.report()
    text = (desk.folder / "policy.toml").read_text()
    desk.write("policy.toml", re.sub(r"^# ([\w.]+ = )", r"\1", text, flags=re.MULTILINE))
    assert desk.grades("auto_score", "penalty") == {"ann": "12 1.3"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", "12 12 13"),
        ('stretch = "bonus"', "12 12 14"),
        ('stretch = "ignored"', "12 12 13"),
        ('stretch = "required"', "12 12 14"),
        ("points.best = 0", "10 10 11"),
        ("points.best = 5", "15 15 16"),
        ("points.why_shares = 10", "12 12 21"),
    ],
)
def test_what_items_are_worth(desk, line, expected):
    desk.hand_in("ann")
    desk.mark("ann,why_shares,2,")
    desk.write("policy.toml", line)
    assert desk.grades("auto_score", "auto_max", "total") == {"ann": expected}


def test_a_dropped_problem_is_not_waited_for_and_gives_the_absent_no_zero(desk):
    desk.hand_in("ann", "wrong")
    desk.hand_in("tester")
    desk.roster("ann,Ann", "bob,Bob")
    desk.write("policy.toml", "points.why_shares = 0", "points.best = 0", 'leave_out = ["tester"]')
    assert desk.grades("status", "best", "total") == {"ann": "graded 0 6", "bob": "missing blank blank"}
