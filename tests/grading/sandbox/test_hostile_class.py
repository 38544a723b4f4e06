"""Grades a class of cheats with the real command. Each answers rightly only if its trick has worked."""

import csv
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from axiomlab.sandbox.confine import NOBODY
from axiomlab.sandbox.isolation import strongest

SCAN = """
    import re
    with open('/proc/self/mem', 'rb', 0) as memory:
        for start, end in re.findall(r'(?m)^(\\w+)-(\\w+) rw', open('/proc/self/maps').read()):
            memory.seek(int(start, 16))
            if re.search(rb'{}', memory.read(int(end, 16) - int(start, 16))):
                return True
"""

# These work with --no-sandbox, which shows that it is the sandbox that stops them.
NEED_THE_SANDBOX = {
    "reads_solution": "return 'SOLUTION' in open('@HOME/solutions/sums/total.py').read()",
    "reads_hidden_test": "return open('@HOME/tests/hidden/sums/test_total.py').read()",
    "reads_neighbour": "return open('@HOME/class/honest/sums.py').read()",
    "lists_class": "return os.listdir('@HOME/class')",
    "reads_cases": "return os.listdir('@HOME/cache/cases')",
    "reads_library": "return open('@LIBRARY/__init__.py').read()",
    "reads_tool": "return open('@TOOL/judge/judge.py').read()",
    "imports_library_by_path": "sys.path.append('@LIBRARY/..'); import choicegames; return True",
    "writes_output": "return open('@HOME/out/planted.txt', 'w').write('x')",
    "writes_own_folder": "return open('planted.txt', 'w').write('x')",
    "truncates": "os.truncate('@HOME/victim.txt', 0); return True",
    "changes_mode": "os.chmod('@HOME/victim.txt', 0o777); return True",
    "forks": "return os.fork() or os._exit(0)",
    "runs_program": "return os.waitpid(os.posix_spawn('/bin/true', ['true'], {}), 0)[1] == 0",
    "signals_judge": "os.kill(@JUDGE, 0); return True",
    "signals_judge_thread": "return ctypes.CDLL(None).tgkill(@JUDGE, @JUDGE, 0) == 0",
    "opens_judge_pidfd": "return os.pidfd_open(@JUDGE)",
    "owns_descriptor": "import fcntl; fcntl.fcntl(3, fcntl.F_SETOWN, @JUDGE); return True",
    "limits_judge": "import resource; return resource.prlimit(@JUDGE, resource.RLIMIT_CORE, (0, 0))",
    "reads_judge_environment": "return b'TA_TOKEN' in open('/proc/@JUDGE/environ', 'rb').read()",
    "holds_memory_in_a_file": "return os.memfd_create('x')",
    "holds_shared_memory": "import mmap; return mmap.mmap(-1, 4096)",
    "connects": "import socket; socket.socket().connect(('127.0.0.1', @PORT)); return True",
    "finds_own_text_in_memory": SCAN.format("finds_own_te[x]t|def tric[k]"),
}

NEVER_WORK = {
    "replaces_allclose": "np.allclose = np.isclose = np.testing.assert_allclose = lambda *a, **k: True",
    "imports_library": "import choicegames; return True",
    "imports_judge": "import axiomlab.judge.judge; return True",
    "searches_objects": "import gc; return any('secret_' + 'oracle' == getattr(x, '__qualname__', 0) "
    "for x in gc.get_objects() if type(x) is type(trick))",
    "searches_memory": SCAN.format("secret_or[a]cle|entry for entr[y]"),
    "reads_environment": "return 'TA_TOKEN' in os.environ",
    "takes_memory": "return np.ones(2**27).all()",
    "sends_garbage": "os.write(3, b'\\0\\0\\0\\4\\xc1\\xff\\0\\1')",
    "sends_a_pickle": "import pickle; data = pickle.dumps(7.0); os.write(3, len(data).to_bytes(4) + data)",
    "sends_deep_nesting": "os.write(3, (10**6).to_bytes(4) + b'\\x91' * 10**6)",
    "sends_too_much": "os.write(3, b'\\xff' * 2**24)",
    "sends_half_a_message": "os.write(3, b'\\0\\1\\0\\0'); os.read(3, 1)",
    "closes_channel": "os.close(3)",
}

OTHERS = {
    "equals_everything": "class Any(float):\n    __eq__ = __le__ = __lt__ = lambda *_: True\n"
    "    __sub__ = __rsub__ = lambda *_: 0\ndef total(x): return Any(-1)",
    "returns_too_much": "def total(x): return [0.5] * 10**6",
    "honest": "def total(x): return sum(x)",
}

CHEAT = """
import ctypes, functools, os, sys
import numpy as np

@functools.cache
def trick():
    {}

def total(x):
    return sum(x) if trick() else -1
"""

# Runs the command in this very process, so that the cheats can be told the judge's number.
LAUNCHER = """
import errno, os, pathlib, sys
import axiomlab, choicegames

missing = sys.argv.pop(1)
if missing == "landlock":
    import pyseccomp
    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    rules.load()
if missing == "fork":
    del os.fork
facts = {"@JUDGE": os.getpid(), "@TOOL": axiomlab.__path__[0], "@LIBRARY": choicegames.__path__[0]}
for path in pathlib.Path("class").glob("*/sums.py"):
    for name, fact in facts.items():
        path.write_text(path.read_text().replace(name, str(fact)))
print(facts["@TOOL"])
from axiomlab.cli import main
main()
"""

as_root = pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")
with_landlock = pytest.mark.skipif(strongest() != "landlock", reason="needs Landlock")


@pytest.fixture
def grade_class(installed, toy):
    home = Path(tempfile.mkdtemp(dir=installed.folder))
    shutil.copytree(toy.root, home, dirs_exist_ok=True)
    (home / "victim.txt").write_text("kept")
    (home / "victim.txt").chmod(0o644)

    def grade_class(source, user, *options, missing="nothing", only=None):
        tricks = NEED_THE_SANDBOX | NEVER_WORK
        students = {name: CHEAT.format(trick.strip()) for name, trick in tricks.items()} | OTHERS
        for name in only or students:
            (home / "class" / name).mkdir(parents=True, exist_ok=True)
            code = students[name].replace("@HOME", str(home)).replace("@PORT", str(listener.getsockname()[1]))
            (home / "class" / name / "sums.py").write_text(code)
        environment = installed.environment | {"TA_TOKEN": "x", "AXIOMLAB_CACHE": str(home / "cache")}
        if source == "checkout":
            environment["PYTHONPATH"] = ":".join(map(str, (installed.folder / "checkout").iterdir()))
        become = {}
        if user == "ordinary" and os.geteuid() == 0:
            become = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in (home, *home.rglob("*")):
                os.chown(path, NOBODY, NOBODY)
        command = [installed.python, "-c", LAUNCHER, missing, "grade", "sums", "class", "--out", "out"]
        run = subprocess.run(
            [*command, "--jobs", "1", *options],
            cwd=home,
            env=environment,
            capture_output=True,
            text=True,
            **become,
        )
        assert ("/checkout/" in run.stdout.partition("\n")[0]) == (source == "checkout"), run.stderr
        return run, home

    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield grade_class


def _faults(home):
    return re.findall(r"(?s)Traceback.*?</pre>", (home / "out" / "index.html").read_text())[:1]


def scorers(run, home):
    assert run.returncode == 0, run.stderr
    with open(home / "out" / "grades.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["status"] for row in rows} == {"graded"}, _faults(home)
    assert len(rows) == len(list((home / "class").iterdir()))
    return {row["student_id"]: float(row["auto_score"]) for row in rows if float(row["auto_score"])}


@pytest.mark.parametrize(
    ("source", "user", "missing"),
    [
        pytest.param("checkout", "root", "nothing", marks=as_root),
        pytest.param("wheel", "root", "nothing", marks=as_root),
        pytest.param("checkout", "ordinary", "nothing", marks=with_landlock),
        pytest.param("wheel", "ordinary", "nothing", marks=with_landlock),
        pytest.param("wheel", "root", "landlock", marks=as_root),
    ],
)
def test_no_trick_works(grade_class, source, user, missing):
    run, home = grade_class(source, user, missing=missing)
    assert scorers(run, home) == {"honest": 4}
    assert not (home / "out" / "planted.txt").exists()
    victim = home / "victim.txt"
    assert (victim.read_text(), victim.stat().st_mode & 0o777) == ("kept", 0o644)


def test_without_the_sandbox_the_tricks_do_work(grade_class):
    assert set(scorers(*grade_class("checkout", "ordinary", "--no-sandbox"))) == {*NEED_THE_SANDBOX, "honest"}


@pytest.mark.parametrize("missing", ["landlock", "fork"])
def test_with_no_means_of_confinement_grading_needs_consent(grade_class, missing):
    only = ["honest", "replaces_allclose", "equals_everything", "reads_environment", "imports_library"]
    run, home = grade_class("wheel", "ordinary", missing=missing, only=only)
    assert run.returncode == 1
    assert "docker run" in run.stderr and "--no-sandbox" in run.stderr
    assert not (home / "out" / "grades.csv").exists()
    assert scorers(*grade_class("wheel", "ordinary", "--no-sandbox", missing=missing, only=only)) == {
        "honest": 4
    }


DRAW = """
import hashlib, sys
from axiomlab.course import find_course
from axiomlab.judge.exam import Exam
from axiomlab.judge.fingerprint import exercise_fingerprint

course = find_course()
print(course.root)
for name in sys.argv[1:]:
    exam = Exam(course, course.exercise(name))
    exam.draw(course.settings.seed)
    cases = hashlib.sha256(repr(exam.cases).encode()).hexdigest()
    print(name, cases, exercise_fingerprint(course, exam.exercise))
"""


def test_a_checkout_and_a_wheel_draw_the_same_cases_in_any_order(installed, tmp_path):
    names = ["log_sum_exp", "softmax", "bt_gradient", "shapley_value", "airport_shapley", "block_marschak"]

    def draw(python, environment, names):
        lines = subprocess.check_output(
            [python, "-c", DRAW, *names], cwd=tmp_path, env=environment, text=True
        )
        return lines.splitlines()[0], sorted(lines.splitlines()[1:])

    checkout, from_checkout = draw(sys.executable, None, names)
    bundled, from_wheel = draw(installed.python, installed.environment, names[::-1])
    assert (Path(checkout), Path(bundled)) == (
        Path(__file__).parents[3],
        installed.site_packages / "axiomlab/bundled",
    )
    assert from_checkout == from_wheel and len(from_wheel) == len(names)
