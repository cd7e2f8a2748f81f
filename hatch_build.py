"""Compiles the engine with mypyc when Maillot is built or installed.

A temporary copy is compiled and the result is kept under a name made from the engine's sources, which
is how `maillot.engine` finds it. Without a compiler the install goes on in plain Python, unless
MAILLOT_REQUIRE_COMPILED is set. Run this file to compile a checkout again after an edit.
"""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = Path(__file__).parent / "src" / "maillot"
ENGINE = PACKAGE / "engine"
BUILDS = PACKAGE / "_compiled"
PURE = os.environ.get("MAILLOT_PURE", "0") not in ("", "0")

SETUP = """
import sys
from pathlib import Path
from mypyc.build import mypycify
from setuptools import Extension, setup

# The shapes stay plain, since mypyc erases the annotations that pydantic reads.
sources = Path("maillot/engine").rglob("*.py")
modules = sorted(str(path) for path in sources if not path.name.startswith("_") and path.stem != "shapes")
extensions = mypycify(modules, opt_level="2", debug_level="0", group_name="maillot.engine._native")
# Beside _kernel.py, Python imports this instead.
extensions.append(Extension("maillot.engine.bots._kernel", ["maillot/engine/bots/_kernel.c"]))
for extension in extensions:
    # A newer compiler's warnings must not cost a player the fast engine.
    extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    if sys.platform != "win32":
        # Hidden symbols can be inlined. Unfused arithmetic gives the bots the same sums on every processor.
        extension.extra_compile_args += ["-fvisibility=hidden", "-ffp-contract=off"]
    if sys.platform == "linux":
        # Enough for GCC to inline the reading of a list, on which a race spends a tenth of its time.
        extension.extra_compile_args += ["--param=max-inline-insns-auto=45", "-fno-plt"]
setup(name="engine", packages=[], ext_modules=extensions, script_args=["build_ext", "--inplace"])
"""


def compile_engine() -> Path | None:
    """The folder of the engine's compiled build, or None if it cannot be made."""
    if PURE:
        return None
    build: Path = BUILDS / runpy.run_path(str(ENGINE / "_fingerprint.py"))["fingerprint"](ENGINE)
    if build.is_dir():
        return build
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "maillot", "engine")
        shutil.copytree(ENGINE, copy, ignore=shutil.ignore_patterns("__pycache__"))
        (copy.parent / "__init__.py").touch()
        run = subprocess.run([sys.executable, "-c", SETUP], cwd=scratch, capture_output=True, text=True)
        if run.returncode == 0:
            _keep(copy, build)
    if run.returncode:
        if os.environ.get("MAILLOT_REQUIRE_COMPILED"):
            raise RuntimeError(f"The engine did not compile:\n{run.stdout[-4000:]}{run.stderr[-4000:]}")
        print("The engine did not compile; Maillot will run in plain Python.", file=sys.stderr)
        return None
    for stale in BUILDS.glob(f"{sys.implementation.cache_tag}-*"):
        if stale != build:
            shutil.rmtree(stale, ignore_errors=True)
    return build


def _keep(compiled: Path, build: Path) -> None:
    """In two steps, so that an interrupted copy is never taken for a build."""
    partial = BUILDS / f"partial-{os.getpid()}"
    shutil.copytree(compiled, partial, dirs_exist_ok=True)
    try:
        partial.rename(build)
    except OSError:
        shutil.rmtree(partial)
        if not build.is_dir():  # otherwise another install got there first
            raise


class CompileEngine(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if PURE else ["mypy>=2.5,<2.6", "setuptools>=70"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build = compile_engine()
        if build is not None and version != "editable":
            for file in build.rglob("*"):
                if file.is_file() and "__pycache__" not in file.parts:
                    build_data["force_include"][str(file)] = file.relative_to(PACKAGE.parent).as_posix()
            build_data.update(pure_python=False, infer_tag=True)


if __name__ == "__main__":
    compile_engine()
