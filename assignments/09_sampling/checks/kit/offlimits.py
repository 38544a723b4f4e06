"""Notices calls to library functions that would skip the point of an exercise.

Calls are watched as they happen, so an alias is seen and a mere mention is not.
"""

import sys
from collections.abc import Iterable
from typing import Any

Namespace = dict[str, Any]

# These may use each other's functions on a student's behalf.
_LIBRARIES = {"numpy", "scipy", "matplotlib"} | set(sys.stdlib_module_names)


class _Watched:
    def __init__(self, target: Any, name: str, watch: "Watch") -> None:
        self.__target, self.__name, self.__watch = target, name, watch

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self.__watch.used or not self.__watch.students_turn:
            return self.__target(*args, **kwargs)
        caller = sys._getframe(1)
        in_library = caller.f_globals.get("__name__", "").partition(".")[0] in _LIBRARIES
        # A library that holds this in a local variable was handed it, as `apply_along_axis` is.
        if not in_library or any(x is self for x in caller.f_locals.values()):
            self.__watch.used.append(self.__name)
        return self.__target(*args, **kwargs)

    def __getattr__(self, attribute: str) -> Any:
        part = getattr(self.__target, attribute)
        return _Watched(part, self.__name, self.__watch) if callable(part) else part


class Watch:
    """Watches dotted names such as `scipy.special.softmax`. `used` names the first that was called."""

    def __init__(self, names: Iterable[str]) -> None:
        self.used: list[str] = []
        self.students_turn = False  # a test in the same process may call what it likes
        self._pending = list(names)
        self._replaced: list[tuple[Namespace, str, Any]] = []

    def pending(self) -> bool:
        """Whether the module of an unwatched name has been imported. Importing them all would be slow."""
        return any(name.rpartition(".")[0] in sys.modules for name in self._pending)

    def install(self, students: list[Namespace]) -> None:
        for name in list(self._pending):
            home, _, attribute = name.rpartition(".")
            if home not in sys.modules:
                continue
            self._pending.remove(name)
            target = getattr(sys.modules[home], attribute, None)
            if target is None:
                continue
            watched = _Watched(target, name, self)
            defined_in = sys.modules.get(getattr(target, "__module__", home), sys.modules[home])
            for namespace in (vars(sys.modules[home]), vars(defined_in), *students):
                for key in [key for key, value in namespace.items() if value is target]:
                    self._replaced.append((namespace, key, target))
                    namespace[key] = watched

    def remove(self) -> None:
        for namespace, key, target in self._replaced:
            namespace[key] = target
        self._replaced.clear()
