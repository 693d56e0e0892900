"""Install the program as users do, away from the checkout, and do the main job each time.

pip makes a wheel from a git URL, with and without a C compiler, and each wheel is installed beside
only the libraries that it asks for. Both engines must give the same report for the same seed.
Given a folder, this leaves the compiled program in it.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import environments
from environments import PROJECT, ROOT, program

PLUGIN = ROOT.parent / "shared" / "data" / "animo"
_PRACTICE = ("Sunrise", "Meadow")
_SLICES = 8
"""The real catalogue is dealt into this many decks, so that every card's script is compared."""


_IN_ONE_PROCESS = """
import contextlib, io, json, sys
from deckbuilder.cli.app import main
for args in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(SystemExit):
        main(args)
    print(json.dumps(json.loads(out.getvalue())))
"""
"""Starting the program takes longer than most batches do."""


class Failure(Exception):
    pass


class Installed:
    """The installed `animo`, run from an empty folder in an ASCII locale."""

    def __init__(self, environment: Path, folder: Path) -> None:
        self._environment, self.folder = environment, folder
        folder.mkdir()
        self._env = os.environ | {"ANIMO_DB": "my cards.db", "LC_ALL": "C", "PYTHONUTF8": "0"}

    def text(self, *args: str, name: str = "animo", input: str = "") -> str:
        command = [str(program(self._environment, name)), *args]
        done = subprocess.run(
            command, input=input, cwd=self.folder, env=self._env, capture_output=True, text=True
        )
        if done.returncode:
            raise Failure(f"{name} {' '.join(args)} exited {done.returncode}: {done.stderr}")
        return done.stdout

    def answers(self, commands: list[list[str]]) -> list[Any]:
        asked = json.dumps([[*args, "--json"] for args in commands])
        printed = self.text("-c", _IN_ONE_PROCESS, name="python", input=asked)
        return list(map(json.loads, printed.splitlines()))


def main_job(animo: Installed, engine: str) -> list[Any]:
    """Check and goldfish decks. Returns the reports, less what may differ between builds."""
    if f"{engine} engine" not in (version := animo.text("--version")):
        raise Failure(f"expected the {engine} engine, but --version says: {version}")
    animo.text("--demo", "check", "Practice Sunrise")
    animo.text("--demo", "deck", "export", "Practice Meadow", "--to", "sheet", "--output", "a.pdf")
    batches = [["--demo", "goldfish", f"Practice {name}", "--games", "40"] for name in _PRACTICE]
    reports = []
    if PLUGIN.exists():
        animo.text("cards", "import", str(PLUGIN))
        animo.text("check", "RLD Percy Starter")
        shared_out = ("--games", "100", "--jobs", "2", "--seed", "7", "--json")
        reports.append(json.loads(animo.text("goldfish", "RLD Percy Starter", *shared_out)))
        batches += every_card(animo)
    else:
        print("The real cards are not beside the checkout, so only practice decks are compared.")
    reports += animo.answers([[*batch, "--jobs", "1", "--seed", "7"] for batch in batches])
    for report in reports:
        del report["engine"], report["games_per_second"]
    return reports


def every_card(animo: Installed) -> list[list[str]]:
    """Writes decks that between them hold every real card, and gives the commands to play them."""
    others = ["search", "-kind:power -kind:truth-seeker", "--sort", "name"]
    cards, seekers = animo.answers([others, ["search", "kind:truth-seeker"]])
    bases = sorted({card["base"] for card in cards})
    starter = "CT Draylight Starter"
    (animo.folder / "few.txt").write_text("1 Ellie\n12 RLD-75\n8 Holy Spirit", encoding="utf-8")
    batches = [["goldfish", "few.txt", "--games", "1", "--policy", "lookahead"]]
    for n in range(_SLICES):
        lines = [f"1 {card['id']}" for card in cards if card["base"] in bases[n::_SLICES]]
        lines += [f"1 {seekers[n]['id']}", "4 Faith", "4 Hope", "4 Love", "4 Holy Spirit"]
        (animo.folder / f"{n}.txt").write_text("\n".join(lines), encoding="utf-8")
        batches.append(["goldfish", f"{n}.txt", "--games", "24", *["--against", starter] * (n % 2)])
    # Every slice, in matches of two, three and four, and then all the cards in one deck.
    files = [f"{n}.txt" for n in range(_SLICES)]
    for seats in (2, 3, 4):
        batches += [["match", *(files * 2)[n : n + seats], "--games", "8"] for n in (seats, 0)]
    lines = [f"1 {card['id']}" for card in (seekers[0], *cards)] + ["60 Prayer"]
    (animo.folder / "all.txt").write_text("\n".join(lines), encoding="utf-8")
    batches.append(["goldfish", "all.txt", "--games", "10", "--policy", "easy"])
    return batches


def _repository(folder: Path) -> Path:
    environments.copy_source(folder)
    author = ("-c", "user.name=check", "-c", "user.email=check@example.invalid")
    for step in (("init", "-q"), ("add", "."), (*author, "commit", "-qm", "Source")):
        subprocess.run(["git", *step], cwd=folder, check=True)
    return folder


def check(work: Path, keep: str | None) -> None:
    builder = environments.install(work / "builder", "pip", *PROJECT["build-system"]["requires"])
    url = f"git+{_repository(work / 'source').as_uri()}"
    reports = []
    # Fuller optimisation takes twice as long to build, and checks nothing more of our code.
    compilers = {"compiled": {"MYPYC_OPT_LEVEL": "1"}, "python": {"CC": str(work / "no-compiler")}}
    for engine, compiler in compilers.items():
        wheels, environment = work / f"{engine} wheel", work / "the environment"
        pip = (builder, "-m", "pip", "-q", "--disable-pip-version-check", "--no-cache-dir")
        build = ("wheel", "--no-deps", "--no-build-isolation", "-w", wheels, url)
        environments.call(*pip, *build, env=os.environ | compiler)
        [wheel] = wheels.glob("*.whl")
        if keep and engine == "compiled":
            shutil.unpack_archive(wheel, keep, "zip")
        environments.install(environment, "--reinstall-package", PROJECT["project"]["name"], wheel)
        reports.append(main_job(Installed(environment, work / engine), engine))
        print(f"Installed with the {engine} engine, and did the main job.")
    if reports[0] != reports[1]:
        raise Failure("the builds give different reports for the same seed")
    print("Both engines give the same reports.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        try:
            check(Path(temporary), next(iter(sys.argv[1:]), None))
        except (Failure, subprocess.CalledProcessError) as failure:
            sys.exit(f"The install check failed: {failure}")
