"""What a student's code may import, and so which files it may read."""

import importlib.util
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec, PathFinder, all_suffixes
from pathlib import Path

# NumPy, SciPy, Matplotlib, and what they import.
PERMITTED = (
    *("numpy", "scipy", "matplotlib", "mpl_toolkits", "pylab", "PIL", "contourpy", "cycler", "dateutil"),
    *("fontTools", "kiwisolver", "packaging", "pyparsing", "six"),
)
_LEFT_OUT = {"test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3", "sitecustomize"}

# A small parent starts sooner and forks faster, so each submission gets the least that covers its imports.
# The extension modules of the first level link to system libraries, which cannot be opened later.
_LEVELS = (
    "numpy.random numpy.linalg scipy.special bz2 ctypes decimal hashlib lzma pyexpat zlib "
    "collections dataclasses fractions functools heapq itertools statistics typing",
    "scipy.linalg scipy.optimize scipy.sparse.csgraph scipy.spatial",
    "scipy.integrate scipy.stats",
    "matplotlib.pyplot matplotlib.backends.backend_agg",
)
_MAIN_BLOCK = re.compile(r"^if __name__ ==.*\n(?:[ \t].*\n?|\n)*", re.MULTILINE)  # never runs here
_IMPORT = re.compile(r"(?:^|[:;])[ \t]*((?:import|from) .*)", re.MULTILINE)


def preload_level(sources: Iterable[str]) -> int:
    imports = (line for source in sources for line in _IMPORT.findall(_MAIN_BLOCK.sub("", source)))
    return max(map(_level_of, imports), default=0)


def _level_of(line: str) -> int:
    words = set(re.findall(r"\w+", line))
    if words & {"matplotlib", "pylab", "mpl_toolkits"}:
        return 3
    if "scipy" not in words:
        return 0
    if words & {"integrate", "stats"}:
        return 2
    return 1 if words & {"linalg", "optimize", "sparse", "spatial"} else 0 if "special" in words else 2


def preload(level: int) -> None:
    for name in " ".join(_LEVELS[: level + 1]).split():
        with suppress(ImportError):  # Python can be built without bz2 or lzma
            importlib.import_module(name)
    numpy = sys.modules["numpy"]
    numpy.linalg.solve(numpy.eye(64) @ numpy.eye(64), numpy.ones(64))  # BLAS takes its buffer on first use


def location(package: str) -> Path | None:
    spec = importlib.util.find_spec(package)
    if spec is None:
        return None
    return Path(next(iter(spec.submodule_search_locations or [spec.origin or ""])))


def importable() -> dict[str, Path]:
    """The file or folder of each top-level module. None of them holds site-packages."""
    standard = Path(os.__file__).parent
    homes = [standard, standard / "lib-dynload", Path(sys.base_prefix, "DLLs")]
    found = {path.name.partition(".")[0]: path for home in homes for path in _modules_in(home)}
    found |= {name: path for name in PERMITTED if (path := location(name))}
    return {name: path for name, path in found.items() if name not in _LEFT_OUT}


def _modules_in(folder: Path) -> Iterator[Path]:
    for path in folder.glob("*"):
        if path.name.endswith(tuple(all_suffixes())) or (path / "__init__.py").is_file():
            yield path


def readable(modules: dict[str, Path]) -> list[Path]:
    """The modules, their compiled copies, and the shared libraries that wheels keep beside them."""
    homes = {modules[name].parent for name in PERMITTED if name in modules}
    libraries = [
        home / f"{name}.libs" for home in homes for name in ("numpy", "scipy", "matplotlib", "pillow")
    ]
    extras = [Path(os.__file__).parent / "__pycache__", *libraries]
    return sorted([*modules.values(), *(path for path in extras if path.exists())])


class _Finder:
    """Finds top-level modules by a table, since the folders that hold them cannot be listed."""

    def __init__(self, modules: dict[str, Path]) -> None:
        self._modules = modules

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        place = self._modules.get(name)
        if place is None:
            return None
        if place.is_dir() and not (place / "__init__.py").is_file():
            spec = ModuleSpec(name, None, is_package=True)
            spec.submodule_search_locations = [str(place)]
            return spec
        return importlib.util.spec_from_file_location(
            name, place / "__init__.py" if place.is_dir() else place
        )


def restrict_imports(modules: dict[str, Path]) -> None:
    """Whatever is put on `sys.path` later comes last, so that a student's `numpy.py` shadows nothing."""
    sys.meta_path[:] = [BuiltinImporter, FrozenImporter, _Finder(modules), PathFinder]
    sys.path.clear()
    sys.dont_write_bytecode = True
    kept = {*modules, *sys.stdlib_module_names, "__main__"}
    for name in list(sys.modules):
        top = name.partition(".")[0]
        if top not in kept and not top.startswith(("_", "cython")):
            del sys.modules[name]
