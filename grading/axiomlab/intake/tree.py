"""Folders and zips as one kind of tree. Files are read on demand, and never unpacked to disk."""

import io
import os
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from . import limits
from .limits import MB, Unfit

_LITTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}
_ENVIRONMENT = {"pyvenv.cfg", "bin", "etc", "include", "lib", "lib64", "man", "scripts", "share"}
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


@dataclass
class Node:
    """A file if it has `read`, a folder if it has `list`, and otherwise something to refuse."""

    name: str
    origin: str  # where a person would find it
    size: int = 0
    read: Callable[[], bytes] | None = None
    list: Callable[[], Iterable["Node"]] | None = None
    fault: str = ""
    disk: str = ""  # its path, if it is not in a zip

    @property
    def is_zip(self) -> bool:
        return bool(self.read) and self.name.lower().endswith(".zip")

    def named(self, name: str) -> "Node":
        return replace(self, name=name)


@dataclass(frozen=True)
class File:
    path: str  # within the submission; a zip counts as a folder
    origin: str
    size: int
    read: Callable[[], bytes]

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def folder(self) -> str:
        """With its last slash, or empty."""
        return self.path.removesuffix(self.name)


def on_disk(path: Path) -> Node:
    """What the user names may be a link; nothing inside it may."""
    if not path.exists():
        raise Unfit("it does not exist")
    name = Path(os.path.abspath(path)).name
    return _disk_node(str(path), name, "" if path.is_dir() else name, path.stat())


def children(node: Node) -> list[Node]:
    """Of a folder, in order, without litter, virtual environments or our own checks."""
    found = list(islice(node.list(), limits.MOST_ZIP_ENTRIES + 1)) if node.list else []
    if len(found) > limits.MOST_ZIP_ENTRIES:
        raise Unfit(f"{node.origin or node.name} has over {limits.MOST_ZIP_ENTRIES:,} entries")
    names = {child.name for child in found}
    if "conda-meta" in names or (node.name == "checks" and "kit" in names):
        return []
    if "pyvenv.cfg" in names:  # it may have been made in the student's own folder
        found = [child for child in found if child.name.lower() not in _ENVIRONMENT]
    return sorted((child for child in found if not _is_litter(child.name)), key=lambda child: child.name)


def unzipped(node: Node, source: str | IO[bytes], origin: str) -> Node:
    try:
        archive = ZipFile(source)
    except _DAMAGE as error:
        raise Unfit(f"{node.name} is cut off, or is not a zip file") from error
    members = [(parts, info) for info in archive.infolist() if (parts := _parts(info))]
    return Node(node.name, origin, list=partial(_in_zip, archive, members, 0, origin))


@dataclass
class Walk:
    """Lists one submission's files, opening its zips, and stops as soon as it is past a limit."""

    files: list[File] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)  # why some zips could not be opened
    _count: int = 0
    _bytes: int = 0
    _zip_bytes: int = 0
    _zip_entries: int = 0

    def add(self, nodes: Iterable[Node], folder: str = "", zips: int = 0) -> "Walk":
        _within(folder.count("/"), limits.MOST_FOLDER_DEPTH, "{:,} folders inside each other")
        for node in nodes:
            if node.fault:
                raise Unfit(f"{node.origin} {node.fault}, so the submission was refused")
            self._count += 1
            _within(self._count, limits.MOST_FILES, "{:,} files")
            if node.is_zip:
                self._add_zip(node, folder, zips + 1)
            elif node.read:
                self._bytes += node.size
                _within(self._bytes / MB, limits.MOST_BYTES // MB, "{:,} MB unpacked")
                self.files.append(File(folder + node.name, node.origin, node.size, node.read))
            else:
                self.add(children(node), f"{folder}{node.name}/", zips)
        return self

    def _add_zip(self, node: Node, folder: str, zips: int) -> None:
        assert node.read
        self._zip_bytes += node.size
        _within(zips, limits.MOST_ZIP_DEPTH, "{:,} zips inside each other")
        _within(self._zip_bytes / MB, limits.MOST_ZIP_BYTES // MB, "{:,} MB of zips")
        content = node.read()
        self._zip_entries += content.count(b"PK\x01\x02")  # counted first, as listing them is slow
        _within(self._zip_entries, limits.MOST_ZIP_ENTRIES, "{:,} entries in zips")
        try:
            opened = unzipped(node, io.BytesIO(content), node.origin)
        except Unfit as error:
            self.damaged.append(str(error))
        else:
            self.add(children(opened), f"{folder}{node.name}/", zips)


def _within(amount: float, most: int, limit: str) -> None:
    if amount > most:
        raise Unfit(f"The submission is over the limit of {limit.format(most)}")


def _is_litter(name: str) -> bool:
    return (name.startswith((".", "~$")) and name != "..") or name.lower() in _LITTER


def _text(name: str) -> str:
    """The same on every system, and fit to store even if the name's bytes are not UTF-8."""
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())


def _disk_node(path: str, name: str, origin: str, status: os.stat_result) -> Node:
    node = Node(_text(name), _text(origin), status.st_size, disk=path)
    if stat.S_ISDIR(status.st_mode):
        node.list = partial(_in_folder, path, origin)
    elif stat.S_ISREG(status.st_mode):
        node.read = Path(path).read_bytes
    else:
        node.fault = "is a link" if stat.S_ISLNK(status.st_mode) else "is not a plain file"
    return node


def _in_folder(path: str, origin: str) -> Iterator[Node]:
    with os.scandir(path) as entries:
        for entry in entries:
            yield _disk_node(
                entry.path, entry.name, _below(origin, entry.name), entry.stat(follow_symlinks=False)
            )


def _below(origin: str, name: str) -> str:
    return f"{origin}/{name}" if origin else name


def _parts(info: ZipInfo) -> list[str]:
    path = _text(info.filename).replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    return ["..", *parts] if parts and (path.startswith("/") or path[1:3] == ":/") else parts


def _in_zip(
    archive: ZipFile, members: list[tuple[list[str], ZipInfo]], depth: int, origin: str
) -> Iterator[Node]:
    folders: dict[str, list[tuple[list[str], ZipInfo]]] = {}
    for parts, info in members:
        name = parts[depth]
        if name == ".." or (_is_litter(name) and ".." in parts):
            yield Node("..", _below(origin, "/".join(parts[depth:])), fault="points outside its folder")
        elif len(name) > limits.MOST_NAME_LENGTH:
            yield Node(name[:80], _below(origin, name[:80]), fault="has too long a name")
        elif len(parts) > depth + 1:
            folders.setdefault(name, []).append((parts, info))
        elif info.filename.endswith(("/", "\\")):
            folders.setdefault(name, [])
        elif stat.S_ISLNK(info.external_attr >> 16):
            yield Node(name, _below(origin, name), fault="is a link")
        else:
            yield Node(name, _below(origin, name), info.file_size, partial(_read_member, archive, info))
    for name, inside in folders.items():
        below = _below(origin, name)
        yield Node(name, below, list=partial(_in_zip, archive, inside, depth + 1, below))


def _read_member(archive: ZipFile, info: ZipInfo) -> bytes:
    if info.flag_bits & 1:
        raise Unfit(f"{info.filename} needs a password")
    if info.compress_type not in (
        ZIP_STORED,
        ZIP_DEFLATED,
    ):  # the others cannot be unpacked in bounded memory
        raise Unfit(f"{info.filename} is compressed in an unusual way; unpack its zip by hand")
    try:
        with archive.open(info) as member:
            return member.read(info.file_size)
    except _DAMAGE as error:
        raise Unfit(f"{info.filename} is damaged in its zip") from error
