"""Gradescope's autograder zip: the tool, the course, and scripts that install a Python for them."""

import json
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Literal

import msgspec
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from axiomlab.course import Assignment
from axiomlab.errors import Refusal
from axiomlab.sandbox.packages import location

from .archive import Files
from .files import student_files

_TOOL = Path(__file__).parents[1]
_MARGIN_SECONDS = 30


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    assignment: str
    visibility: Literal["visible", "after_due_date", "after_published", "hidden"] = "after_published"
    late_percent: float = 0
    grace_minutes: float = 0
    minutes: int = 10  # Gradescope's time limit


_SETUP = r"""#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Its harness needs the system's Python, which stays as it is.
set -euo pipefail
root=${AUTOGRADER:-/autograder}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

missing=()
python3 -m pip --version >/dev/null 2>&1 || missing+=(python3-pip)
python3 -c 'import ctypes; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null || missing+=(libseccomp2)
if ((${#missing[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends --no-upgrade "${missing[@]}"
fi

# Python comes from conda-forge, through conda's own installer library, which is then thrown away.
python3 -m pip install --quiet --no-cache-dir --only-binary :all: \
    --target "$scratch/installer" py-rattler==0.30.0
PYTHONPATH="$scratch/installer" python3 - "$root/python" "$scratch/packages" <<'END'
import asyncio, sys, rattler

async def install(prefix, cache):
    machine = rattler.VirtualPackage.detect()
    gateway = rattler.Gateway(cache_dir=cache)
    wanted = ["python=@PYTHON@", "pip"]
    packages = await rattler.solve(["conda-forge"], wanted, gateway=gateway, virtual_packages=machine)
    await rattler.install(packages, prefix, cache_dir=cache, show_progress=False)

asyncio.run(install(*sys.argv[1:]))
END
"$root/python/bin/python" -I -m pip install --quiet --no-cache-dir --root-user-action ignore \
    --requirement "$root/source/requirements.txt" --constraint "$root/source/versions.txt"
"$root/python/bin/python" -I -m compileall -q -x 'site-packages|/test|lib2to3' \
    "$root/python/lib/python@PYTHON@" "$root/source/lib"

bash "$root/source/launch.sh" prepare
"""

_LAUNCH = r"""#!/usr/bin/env bash
# Building and grading must have the same environment, or what the one caches is lost to the other.
root=${AUTOGRADER:-/autograder}
exec env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin PYTHONUTF8=1 PYTHONPATH="$root/source/lib" \
    AXIOMLAB_CACHE="$root/cache" OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 \
    "$root/python/bin/python" -P -s -m axiomlab.platforms.gradescope "$1" "$root"
"""

_RUN = r"""#!/usr/bin/env bash
root=${AUTOGRADER:-/autograder}
mkdir -p "$root/results"
# This stands if the grader crashes, is killed or runs out of time.
cp "$root/source/not_graded.json" "$root/results/results.json"
timeout --signal KILL @SECONDS@ bash "$root/source/launch.sh" grade ||
    echo "NOT GRADED: the grader ended with status $?. 137 means that it ran out of time or memory."
"""

_NOT_GRADED = (
    "NOT GRADED. The grader stopped before it had finished, so the 0 shown is not your grade. "
    "Your submission is kept. Please tell the course staff."
)


def autograder_files(assignment: Assignment, settings: Settings) -> Files:
    student_files(assignment)  # what cannot be released is not worth grading
    course = assignment.course
    files = _tree(_TOOL, "lib/axiomlab", but="bundled")
    for part in ("solutions", "tests/hidden", "tests/public"):
        files |= _tree(course.root / part, f"course/{part}")
    needed = list(_requirements("axiomlab"))
    for library in course.settings.libraries:
        path = location(library)
        if path is None:
            raise Refusal(f"course.toml names the library `{library}`, which is not installed")
        if published := _published(library):
            needed += map(Requirement, published)
        else:
            files |= (
                _tree(path, f"lib/{library}") if path.is_dir() else {f"lib/{path.name}": path.read_bytes()}
            )
    stand_in = {"score": 0, "output": _NOT_GRADED, "output_format": "text"}
    texts = {
        "setup.sh": _SETUP.replace("@PYTHON@", "{}.{}".format(*sys.version_info)),
        "launch.sh": _LAUNCH,
        "run_autograder": _RUN.replace("@SECONDS@", str(settings.minutes * 60 - _MARGIN_SECONDS)),
        "requirements.txt": "".join(f"{requirement}\n" for requirement in needed),
        "versions.txt": "".join(f"{name}=={version}\n" for name, version in _versions(needed)),
        "not_graded.json": json.dumps(stand_in | {"extra_data": {"needs_attention": True}, "tests": []}),
        "settings.json": json.dumps(msgspec.to_builtins(settings), indent=1),
    }
    return files | {name: text.encode() for name, text in texts.items()}


def _tree(folder: Path, under: str, but: str = "") -> Files:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        f"{under}/{path.as_posix()}": (folder / path).read_bytes()
        for path in paths
        if path.parts[0] != but and not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def _published(library: str) -> list[str]:
    """The distributions that give the library, if they came from an index. Any other is copied."""
    names = dict.fromkeys(metadata.packages_distributions().get(library, []))
    return [n for n in names if n != "axiomlab" and not metadata.distribution(n).read_text("direct_url.json")]


def _requirements(distribution: str) -> Iterator[Requirement]:
    """Without its extras, such as nbgrader and so JupyterLab."""
    linux = {"extra": "", "sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
    for requirement in map(Requirement, metadata.requires(distribution) or []):
        if not requirement.marker or requirement.marker.evaluate(linux):
            yield requirement


def _versions(needed: Iterable[Requirement]) -> list[tuple[str, str]]:
    """Those installed here, so that Gradescope draws the cases and gives the scores that `grade` does."""
    versions: dict[str, str] = {}
    waiting = list(needed)
    while waiting:
        name = canonicalize_name(waiting.pop().name)
        if name not in versions and any(metadata.distributions(name=name)):
            versions[name] = metadata.version(name).partition("+")[0]
            waiting += _requirements(name)
    return sorted(versions.items())
