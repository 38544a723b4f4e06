import zipfile
import zlib

from typer.testing import CliRunner

from axiomlab.cli import app
from axiomlab.errors import Refusal
from axiomlab.release import archive


def succeeds(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0


def refusal(*arguments):
    error = CliRunner().invoke(app, arguments).exception
    assert isinstance(error, Refusal)
    return str(error)


def test_check_sees_drift_and_writes_nothing(course):
    assert "missing:" in refusal("build", "--check")
    assert not (course / "assignments").exists()
    assert succeeds("build")
    assert succeeds("build", "--check")
    (course / "solutions/pay/intro.md").write_text("Another opening.")
    assert "differs: " + str(course / "assignments/01_pay/README.md") in refusal("build", "--check")
    assert succeeds("build")
    assert "Another opening." in (course / "assignments/01_pay/README.md").read_text()


def test_another_compressor_or_line_ending_is_no_drift(course, monkeypatch):
    assert succeeds("build")
    module = course / "assignments/01_pay/pay.py"
    module.write_bytes(module.read_bytes().replace(b"\n", b"\r\n"))
    before, compressor = archive.zipped({"a": b"a" * 99}), zlib.compressobj
    monkeypatch.setattr(zlib, "compressobj", lambda level, *rest: compressor(0, *rest))
    assert archive.zipped({"a": b"a" * 99}) != before
    assert succeeds("build", "--check")


def test_build_removes_only_what_it_wrote(course):
    assert succeeds("build")
    old = course / "assignments/01_pay"
    (old / "notes.txt").write_text("mine")
    (old / "pay.py").write_text("my work")
    (course / "solutions/01_pay.toml").rename(course / "solutions/02_pay.toml")
    assert succeeds("build")
    assert {path.name: path.read_text() for path in old.iterdir()} == {
        "notes.txt": "mine",
        "pay.py": "my work",
    }
    assert succeeds("build", "--check")


def test_build_never_replaces_work(course):
    assert succeeds("build")
    module = course / "assignments/01_pay/pay.py"
    module.write_text("my work")
    assert str(module) in refusal("build")
    assert module.read_text() == "my work"


def test_zip_replaces_only_an_earlier_release(course):
    assert succeeds("release", "pay", "--out", "out")
    assert succeeds("release", "01_pay", "--out", "out/01_pay.zip")
    with zipfile.ZipFile("mine.zip", "w") as mine:
        mine.writestr("thesis.txt", "years of work")
    assert "not an earlier release" in refusal("release", "pay", "--out", "mine.zip")
    assert list(archive.unzipped((course / "mine.zip").read_bytes())) == ["thesis.txt"]


def test_solutions_never_land_among_students_files(course, desk):
    solutions = ("release", "pay", "--format", "solutions", "--out")
    assert "choose a place outside" in refusal(*solutions, "assignments/key")
    assert "pay.py" in refusal(*solutions, str(desk.folder))
    assert not (desk.folder / "pay_key.md").exists()
    assert succeeds(*solutions, "key")
    assert succeeds(*solutions, "key")
    assert "return running_total_of_wages" in (course / "key/pay.py").read_text()


def test_a_refused_release_writes_nothing(course):
    (course / "solutions/pay/intro.md").write_text("The seed is 918273645546372819.")
    assert "the seed" in refusal("release", "pay", "--out", "out")
    assert "the seed" in refusal("build")
    assert not (course / "out").exists()
    assert not (course / "assignments").exists()
