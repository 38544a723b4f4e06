"""What a student's top level sets up for their functions: helper modules, and the handling of warnings."""

import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, FileFinder, SourceFileLoader
from importlib.util import decode_source
from types import ModuleType
from typing import Any

import numpy as np

from .statements import Cell

_CATCHES = re.compile(
    r"^[ \t]*except *(:|.*(Exception|Warning|FloatingPointError|ArithmeticError))", re.MULTILINE
)


class Strictness:
    """Settings such as `np.seterr(all="raise")` at the top level.

    They hold only in code that could catch what they raise. Elsewhere they are left over from debugging,
    and would fail a right answer for a harmless underflow.
    """

    def __init__(self) -> None:
        self._wanted = False
        self._errors: dict[str, Any] = {"all": "warn", "under": "ignore"}
        self._filters: list[Any] = [("ignore", None, Warning, None, 0)]

    def read(self, cell: Cell) -> None:
        self._wanted = self._wanted or ("except" in cell.source and bool(_CATCHES.search(cell.source)))

    def keep(self) -> None:
        """Call while `applied`, after a top-level statement."""
        if self._wanted:
            self._errors, self._filters = dict(np.geterr()), list(warnings.filters)

    @contextmanager
    def applied(self) -> Iterator[None]:
        with warnings.catch_warnings(), np.errstate(**self._errors):
            vars(warnings)["filters"][:] = self._filters
            yield


def import_with(run: Callable[[Cell, ModuleType], None], is_own: Callable[[str], bool]) -> None:
    """Have `run` execute the modules in the student's own folders."""

    class Loader(SourceFileLoader):
        def exec_module(self, module: ModuleType) -> None:
            run(Cell(self.path, decode_source(self.get_data(self.path))), module)

    def finder(folder: str) -> FileFinder:
        if not is_own(os.path.abspath(folder)):
            raise ImportError
        return FileFinder(
            os.path.abspath(folder), (ExtensionFileLoader, EXTENSION_SUFFIXES), (Loader, [".py"])
        )

    sys.path_hooks.insert(0, finder)
    for folder in list(filter(is_own, sys.path_importer_cache)):
        del sys.path_importer_cache[folder]
