"""A bad submission is refused by itself: `make.student` checks that its neighbour is still read."""

import os
import stat
import struct
import zipfile

import pytest

from axiomlab.intake import limits


def refusal(make, files, pack=None):
    handin = make.student({"sums.py": make.right} | files, pack)
    assert handin.submission is None
    return handin.problem


def claiming(make, size):
    """A zip whose one small file claims this size, and so cannot be read without an error."""
    content = bytearray(make.zipped({"a.pdf": "small"}))
    struct.pack_into("<I", content, content.index(b"PK\x01\x02") + 24, size)
    return bytes(content)


@pytest.mark.parametrize(
    "name", ["../x.py", "a/../../x.py", "/tmp/x.py", "..\\x.py", "C:\\x.py", ".git/../../x"]
)
def test_a_name_that_leaves_the_zip(make, name):
    assert "points outside" in refusal(make, {"a.zip": make.zipped({name: ""})})


def test_a_name_that_leaves_the_download(make):
    assert "points outside" in refusal(make, {"../zed/sums.py": make.wrong}, make.zip)


def test_a_link_in_a_zip(make):
    link = zipfile.ZipInfo("helper.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(make, {"a.zip": make.zipped({link: "../zed/sums.py"})})


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_and_pipes_on_disk(make):
    folder = make.folder({"a/x": "", "b/x": "", "zed/sums.py": make.right})
    (folder / "a/sums.py").symlink_to(folder / "zed/sums.py")
    os.mkfifo(folder / "b/sums.py")
    (folder / "c").symlink_to(folder / "zed")
    assert {i: handin.problem.partition(",")[0] for i, handin in make.read(folder).items()} == {
        "a": "a/sums.py is a link",
        "b": "b/sums.py is not a plain file",
        "c": "c is a link",
        "zed": "",
    }


def test_size_is_refused_before_unpacking(make):
    assert "200 MB unpacked" in refusal(make, {"a.zip": claiming(make, 201 * limits.MB)})


def test_a_zip_that_understates_its_size(make):
    assert "damaged" in refusal(make, {"a.zip": claiming(make, 2)})


def test_counts_and_depths(make):
    many = {f"{n}.txt": "" for n in range(limits.MOST_FILES)}
    assert "2,000 files" in refusal(make, many, make.zip)
    assert "20 folders" in refusal(make, {"a/" * 21 + "x": ""}, make.zip)
    assert "100,000 entries" in refusal(make, {"a.zip": b"PK\x01\x02" * 100_001})
    assert "too long a name" in refusal(make, {"x" * 5000: ""}, make.zip)
    assert "20 versions" in refusal(make, {f"v{n}.py": f"{make.right}# {n}" for n in range(20)})
    assert "2 MB" in refusal(make, {"sums.py": make.right + "#" * 2 * limits.MB})
    nested = {"x": ""}
    for _ in range(limits.MOST_ZIP_DEPTH):
        nested = {"a.zip": make.zipped(nested)}
    assert make.student({"sums.py": make.right} | nested).submission
    assert "3 zips" in refusal(make, {"a.zip": make.zipped(nested)})


def test_a_zip_that_cannot_be_unpacked_safely(make):
    packed = make.zipped({"sums.py": make.right}, zipfile.ZIP_BZIP2)
    assert "unusual way" in make.student({"a.zip": packed}).problem
    locked = bytearray(make.zipped({"sums.py": make.right}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    assert "password" in make.student({"a.zip": bytes(locked)}).problem


@pytest.mark.parametrize("place", ["env/", ".venv/", ""])
def test_environments_and_repositories_do_not_count(make, place):
    files = {f"{folder}/{n}.py": "" for folder in (f"{place}lib", ".git", "checks/kit") for n in range(2001)}
    handin = make.student(files | {f"{place}pyvenv.cfg": "", "sums.py": make.right}, make.zip)
    assert (make.code(handin), handin.submission.files, handin.attachments) == (make.right, {}, {})


def test_large_data_is_left_out_and_noted(make):
    handin = make.student({"sums.py": make.right, "big.npy": bytes(21 * limits.MB), "small.csv": "1"})
    assert list(handin.submission.files) == ["small.csv"] and "big.npy was left out" in handin.notes[0]
