"""Virtual environments for the scripts. uv makes them, and does nothing when they are complete."""

import os
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venvs"
CONSTRAINTS = ROOT / "constraints.txt"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LIBRARIES: list[str] = PROJECT["project"]["dependencies"]
_BUILD_FILES = ("pyproject.toml", "setup.py", "README.md")
_PACKAGES = ("deckbuilder", "database", "importers", "exports")
_BUILT = (".pyc", ".so", ".pyd")


def say(message: str) -> None:
    """To standard error, as all the output of setting up, so that the program's JSON is clean."""
    print(message, file=sys.stderr, flush=True)


def call(*command: str | Path, env: dict[str, str] | None = None) -> None:
    subprocess.run(command, check=True, env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def program(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def uv() -> Path:
    """The one on the path, or else our own."""
    if found := shutil.which("uv"):
        return Path(found)
    if not (own := program(HOME / "uv", "uv")).exists():
        say("Getting uv, which installs the libraries…")
        python = program(HOME / "uv", "python")
        has_pip = bool(find_spec("pip"))  # Giving the environment its own takes seconds.
        call(sys.executable, "-m", "venv", *["--without-pip"] * has_pip, HOME / "uv")
        pip = (sys.executable if has_pip else python, "-m", "pip", "--python", python)
        call(*pip, "-q", "--disable-pip-version-check", "install", "-c", CONSTRAINTS, "uv")
    return own


def install(environment: Path, *args: str | Path) -> Path:
    """Make the environment if need be, bring it to the pinned versions, and give its Python."""
    installer, python = uv(), program(environment, "python")
    if not python.exists():
        say(f"Installing the libraries into {environment}…")
        call(installer, "venv", "-q", "--allow-existing", "--python", sys.executable, environment)
    # uv splits this option's value at spaces, and a URL has none.
    call(installer, "pip", "install", "-q", "--python", python, "-c", CONSTRAINTS.as_uri(), *args)
    return python


def for_running() -> Path:
    install(HOME / "run", *LIBRARIES)
    return HOME / "run"


def for_testing() -> Path:
    verses = PROJECT["project"]["optional-dependencies"]["verses"]
    install(HOME / "test", *LIBRARIES, *verses, *PROJECT["dependency-groups"]["test"])
    return HOME / "test"


def for_training() -> Path:
    install(HOME / "train", *LIBRARIES, *PROJECT["dependency-groups"]["train"])
    return HOME / "train"


def source_files() -> list[Path]:
    found = (path for package in _PACKAGES for path in (ROOT / package).rglob("*"))
    files = sorted(path for path in found if path.is_file() and path.suffix not in _BUILT)
    return [*(ROOT / name for name in _BUILD_FILES), *files]


def copy_source(target: Path) -> None:
    """Builds use a copy: a compiled module left in the checkout would shadow its source."""
    for file in source_files():
        (copy := target / file.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
