"""Compiles the Animo engine with mypyc. With no C compiler, the same source runs as Python.

Set ANIMO_PURE_PYTHON=1 to skip compiling, or MYPYC_OPT_LEVEL=0 to compile quickly, unoptimised.
Everything else about the package is in pyproject.toml.
"""

import os
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

ANIMO = Path("deckbuilder/games/animo")
INTERPRETED = {"__init__.py", "listing.py", "lookahead.py", "terms.py", "weights.py"}
"""A batch spends no time in these, and each compiled line makes the install slower."""
GCC_OPTIONS = (
    # A fused multiply-add rounds differently from Python, and would change decisions.
    "-ffp-contract=off",
    # The engine's functions can then call each other directly, and be inlined.
    "-fvisibility=hidden",
    "--param=inline-unit-growth=60",
    "--param=max-inline-insns-auto=80",
    # Clang has no use for those two, and must not fail on them.
    "-Wno-unused-command-line-argument",
)


def extensions() -> list[Extension]:
    if os.environ.get("ANIMO_PURE_PYTHON", "") not in ("", "0"):
        return []
    from mypyc.build import mypycify

    sources = [
        path.as_posix()
        for folder in ("engine", "player")
        for path in sorted((ANIMO / folder).glob("*.py"))
        if path.name not in INTERPRETED
    ]
    # The build sees none of the program's dependencies, so pyproject.toml's checks cannot apply.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    modules = mypycify(
        [*options, *sources],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
        group_name="deckbuilder.games.animo.native",
    )
    if os.name != "nt":
        for module in modules:
            module.extra_compile_args = [*module.extra_compile_args, *GCC_OPTIONS]
    return modules


class AllOrNothing(build_ext):
    """Each module is a shim over one shared library, so a partial build would not import."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"The engine was not compiled, and will run as Python: {error}")
            for module in self.extensions:
                Path(self.build_lib, self.get_ext_filename(module.name)).unlink(missing_ok=True)
            self.extensions = []


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
