"""What the other scripts here do. On Windows: `py scripts\\launch.py run`."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import compiled
import environments
from environments import ROOT, program, say

Step = tuple[str, ...]

_LINTERS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("lint-imports", "--no-logo"),
    ("mypy",),
)
_PYTEST = ("pytest", "-q", "-n", "auto", "--dist", "worksteal", "--durations=10")
_SIMULATING = {
    *("goldfish", "match", "matchups", "powers"),
    *("compare", "worth", "tune", "build", "upgrades", "breed"),
}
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


def train(args: list[str]) -> int:
    python = program(environments.for_training(), "python")
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    return _hand_over(python, [_compiled(), ROOT / "scripts"], "-m", "training", *args)


def docs(args: list[str]) -> int:
    python = program(environments.for_testing(), "python")
    subprocess.call([python, "-m", "scripts.command_docs"], cwd=ROOT)
    return _hand_over(python, [_compiled(), ROOT], "-m", "scripts.doc_examples", *args)


def check(args: list[str]) -> int:
    return _checks(_LINTERS, [(*_PYTEST, "-m", "not slow and not simulates", *args)])


def test(args: list[str]) -> int:
    if args:
        os.chdir(ROOT)
        python = program(environments.for_testing(), "python")
        return _hand_over(python, [ROOT], "-m", "pytest", *args)
    with tempfile.TemporaryDirectory() as built:
        on_build = ("-o", f"pythonpath={shlex.quote(built)} .", "-p", "no:cacheprovider")
        return _checks(
            [
                ("python", "scripts/check_install.py", built),
                (*_PYTEST, "-m", "simulates", *on_build),
            ],
            [*_LINTERS, (*_PYTEST, "-m", "not simulates")],
        )


def _checks(first: Sequence[Step], second: Sequence[Step]) -> int:
    """Two rows of steps, side by side. The first is mostly one process, so it has right of way."""
    tools = environments.for_testing()

    def passes(step: Step, prefix: Step = ()) -> bool:
        start = time.monotonic()
        command = [*prefix, str(program(tools, step[0])), *step[1:]]
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        heading = f"== {shlex.join(step)} ({time.monotonic() - start:.0f} s)"
        print(f"{heading}\n{done.stdout.decode(errors='replace')}", flush=True)
        return not done.returncode

    nice = ("nice",) if shutil.which("nice") else ()
    with ThreadPoolExecutor() as pool:
        others = pool.submit(lambda: [step for step in second if not passes(step, nice)])
        failed = [step for step in first if not passes(step)] + others.result()
    print(f"Failed: {', '.join(map(shlex.join, failed))}." if failed else "Every check passed.")
    return int(bool(failed))


def _compiled() -> Path:
    if not compiled.place().exists():
        say("Compiling the simulator, which takes a minute or two, once…")
    return compiled.build()


def _hand_over(python: Path, folders: list[Path], *args: str) -> int:
    """-P keeps a checkout in the working folder from shadowing these folders."""
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, folders))
    command = [str(python), "-P", *args]
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The child handles Ctrl-C.
    return subprocess.call(command)


def main(args: list[str]) -> int:
    actions = {"run": run, "check": check, "test": test, "bench": bench, "docs": docs}
    actions["train"] = train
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
