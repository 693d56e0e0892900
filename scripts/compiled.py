"""The checkout with its engine compiled. Run as a script, this builds it and says where."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import environments
from environments import HOME, ROOT

_BUILDS = HOME / "compiled"
_PATIENCE_SECONDS = 3600


def place() -> Path:
    """Where the build of the source as it is now belongs. It appears whole, or not at all."""
    digest = hashlib.sha256(sys.version.encode())
    for file in environments.source_files():
        digest.update(os.fsencode(file.relative_to(ROOT)) + file.read_bytes())
    return _BUILDS / digest.hexdigest()[:16]


def build() -> Path:
    # An SQLite transaction is a lock that works everywhere and dies with its process.
    with closing(sqlite3.connect(f"{_BUILDS}.lock", timeout=_PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (target := place()).exists():
            shutil.rmtree(_BUILDS, ignore_errors=True)
            _BUILDS.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=_BUILDS) as folder:
                source, built = Path(folder, "source"), Path(folder, "built")
                environments.copy_source(source)
                environments.install(HOME / "run", "--no-deps", "--target", built, source)
                built.rename(target)
    return target


def build_in_background() -> None:
    """It outlives the program, and takes only the processor's idle time."""
    with (HOME / "compiled.log").open("w") as log:
        subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    print(build())
