"""A second Python, with the built wheel installed, that any user can run."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[3]
NOT_NEEDED = ["*.pth", "axiomlab*", "mypy*", "playwright", "sklearn", "pandas", "statsmodels", "nbgrader"]


@dataclass
class Installed:
    folder: Path
    python: Path
    site_packages: Path
    environment: dict


def link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def copy_tree(source, target, *left_out):
    ignore = shutil.ignore_patterns(*left_out)
    shutil.copytree(source, target, ignore=ignore, copy_function=link_or_copy, dirs_exist_ok=True)


@pytest.fixture(scope="package")
def installed():
    if sys.platform != "linux":
        pytest.skip("the sandbox needs Linux")
    with tempfile.TemporaryDirectory() as name:
        folder, base = Path(name), Path(sys.base_prefix)
        folder.chmod(0o755)
        standard = Path(os.__file__).parent
        copy_tree(
            standard, folder / standard.relative_to(base), "site-packages", "test", "config-*", "sitecustom*"
        )
        for library in base.glob("lib/libpython*.so*"):
            shutil.copy2(library, folder / "lib")
        (folder / "bin").mkdir()
        python = Path(shutil.copy2(Path(sys.executable).resolve(), folder / "bin" / "python"))
        environment = {"PATH": os.defpath + ":/sbin", "LD_LIBRARY_PATH": str(folder / "lib")}
        environment |= {key: value for key, value in os.environ.items() if key.startswith("OPENBLAS")}
        ask = [python, "-c", "import site; print(site.getsitepackages()[0])"]
        site_packages = Path(subprocess.check_output(ask, env=environment, text=True).strip())
        assert site_packages.is_relative_to(folder)
        pip = ["-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-build-isolation"]
        subprocess.run([sys.executable, *pip, "--target", site_packages, REPOSITORY], check=True)
        copy_tree(sysconfig.get_path("purelib"), site_packages, *NOT_NEEDED)
        for part in ("grading", "reference"):
            copy_tree(REPOSITORY / part, folder / "checkout" / part, "__pycache__")
        yield Installed(folder, python, site_packages, environment)
