"""What scripts/run, check, test and bench do. On Windows: `py scripts\\launch.py run`."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import compiled
import environments
from environments import ROOT, program, say

_LINTERS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("lint-imports", "--no-logo"),
    ("mypy",),
)
_PYTEST = ("pytest", "-q", "-n", "auto", "--dist", "worksteal")
_SIMULATING = {"goldfish", "match", "compare", "worth", "tune", "build", "upgrades"}
"""These commands gain more from the compiled engine than they lose by waiting for it."""


def run(args: list[str]) -> int:
    python = program(environments.for_running(), "python")
    if os.environ.get("ANIMO_PURE_PYTHON", "") not in ("", "0"):
        source = ROOT
    elif _SIMULATING.intersection(args) and "--help" not in args:
        try:
            source = _compiled()
        except subprocess.CalledProcessError:
            say("That failed, as shown above, so the simulator will run as plain Python.")
            source = ROOT
    elif not (source := compiled.place()).exists():
        say("Starting. The simulator is being compiled meanwhile, and will be faster next time.")
        compiled.build_in_background()
        source = ROOT
    return _hand_over(python, [source], "-m", "deckbuilder", *args)


def bench(args: list[str]) -> int:
    python = program(environments.for_testing(), "python")
    return _hand_over(python, [_compiled(), ROOT / "scripts"], "-m", "benchmarks", *args)


def check(args: list[str]) -> int:
    return _verdict(_failures(*_LINTERS, (*_PYTEST, "-m", "not slow", *args)))


def test(args: list[str]) -> int:
    tools = environments.for_testing()
    if args:
        os.chdir(ROOT)
        return _hand_over(program(tools, "python"), [ROOT], "-m", "pytest", *args)
    # The install check is mostly one compiler, so it runs beside everything else.
    with tempfile.TemporaryFile() as log:
        command = [sys.executable, str(ROOT / "scripts" / "check_install.py")]
        with subprocess.Popen(command, stdout=log, stderr=log) as installs:
            failed = _failures(*_LINTERS, (*_PYTEST, "--durations=10"))
        log.seek(0)
        print(log.read().decode(errors="replace"), end="")
    return _verdict(failed + ["the install check"] * bool(installs.returncode))


def _compiled() -> Path:
    if not compiled.place().exists():
        say("Compiling the simulator, which takes a minute or two, once…")
    return compiled.build()


def _failures(*commands: tuple[str, ...]) -> list[str]:
    tools = environments.for_testing()
    return [
        " ".join((name, *args))
        for name, *args in commands
        if subprocess.call([program(tools, name), *args], cwd=ROOT)
    ]


def _verdict(failed: list[str]) -> int:
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return int(bool(failed))


def _hand_over(python: Path, folders: list[Path], *args: str) -> int:
    """-P keeps a checkout in the working folder from shadowing these folders."""
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, folders))
    command = [str(python), "-P", *args]
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The child handles Ctrl-C.
    return subprocess.call(command)


def main(args: list[str]) -> int:
    actions = {"run": run, "check": check, "test": test, "bench": bench}
    if not args or args[0] not in actions:
        say(f"Usage: launch.py {'|'.join(actions)} [ARGUMENTS]")
        return 2
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Each start would compile every library.
    try:
        return actions[args[0]](args[1:])
    except subprocess.CalledProcessError:
        say(
            "Setting up failed, as shown above. It needs a connection to download libraries, and "
            "either uv or Python's venv module (on Debian and Ubuntu, the package python3-venv)."
        )
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
