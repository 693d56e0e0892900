"""The cards' pictures: in a plugin's folder, or downloaded to a cache beside the database."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from deckbuilder.model.errors import Note, Unsupported, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.model.text import counted, listed
from deckbuilder.services.workspace import Workspace
from exports.errors import WriteError
from exports.files import write_file
from importers.errors import ReadError
from importers.files import read_file

if TYPE_CHECKING:
    from PIL.Image import Image

    from importers.pictures import Picture

IMAGE_URL, IMAGE_FOLDER = "image-url", "image-folder"
"""Settings: where the plugin that was last downloaded, or imported, keeps its pictures."""
_SUFFIXES = (".jpg", ".jpeg", ".png")
_AT_ONCE = 4


@dataclass(frozen=True, slots=True)
class PictureDownload:
    downloaded: int
    had: int
    missing: Mapping[str, str]
    """Why each could not be had, by printing id."""

    def __str__(self) -> str:
        had = f", {self.had:,} already here" if self.had else ""
        missing = f", {len(self.missing):,} not to be had" if self.missing else ""
        return f"{counted(self.downloaded, 'picture')} downloaded{had}{missing}."

    @property
    def warnings(self) -> list[str]:
        return [f"No picture for {id}. {why}" for id, why in self.missing.items()]


def folder_address(workspace: Workspace) -> str:
    plugin = workspace.game.plugin
    return workspace.setting(IMAGE_URL) or (plugin.image_url if plugin else "")


def address(workspace: Workspace, printing: Printing, base: str | None = None) -> str | None:
    if printing.origin != "plugin" or not printing.image:
        return None
    base = folder_address(workspace) if base is None else base
    folder = base.replace("{set}", quote(printing.set, safe="")).rstrip("/")
    return f"{folder}/{quote(_file_name(printing), safe='')}"


def find(workspace: Workspace, printing: Printing) -> Path | None:
    """The picture's file on this computer. Quick, since it opens none."""
    if not printing.image:
        return None
    cached = _listing(_cache(workspace))
    for portable in (True, False):
        if file := cached.get(_cached_name(printing, portable)):
            return file
    folders = _listing(Path(root)) if (root := workspace.setting(IMAGE_FOLDER)) else {}
    name = _file_name(printing).lower()
    for folder in filter(None, map(folders.get, (printing.set.lower(), "general"))):
        if file := _listing(folder).get(name):
            return file
    return None


def has_any(workspace: Workspace) -> bool:
    return bool(workspace.setting(IMAGE_FOLDER) or _listing(_cache(workspace)))


def load(file: Path) -> "Image | None":
    """In RGB. None for a file that has gone, is damaged or is huge."""
    picture = _read(file)
    return picture.pixels if picture else None


def table_addresses(
    workspace: Workspace, printings: Sequence[Printing]
) -> tuple[dict[str, str], list[str]]:
    """By id, an address that Tabletop Simulator can load, with notes. It cannot load CMYK."""
    addresses, local, blank = {}, [], []
    for printing in dict.fromkeys(printings):
        addresses[printing.id] = address(workspace, printing) or ""
        converted = _cache(workspace) / _cached_name(printing, portable=False)
        file = find(workspace, printing)
        if file != converted and (picture := _read(file)) and not picture.portable:
            file = _store(workspace, printing, picture)
        if file == converted:
            addresses[printing.id] = converted.resolve().as_uri()
            local.append(printing.name)
        elif not file and (plugin := workspace.game.plugin) and printing.id in plugin.cmyk_images:
            blank.append(printing.name)
    notes: list[str] = []
    if local:
        notes.append(
            f"Converted on this computer, as Tabletop Simulator cannot load the plugin's picture: "
            f"{listed(local)}. For others to see it, choose Modding, Cloud Manager, Upload All."
        )
    if blank:
        cause = f"Tabletop Simulator cannot load the plugin's picture of {listed(blank)}."
        notes.append(Note(f"{cause} A downloaded one is converted.", "get-pictures"))
    return addresses, notes


def download(
    workspace: Workspace,
    printings: Sequence[Printing],
    watch: Watch,
    *,
    base: str | None = None,
    again: bool = False,
) -> PictureDownload:
    """Each picture is kept as it arrives, so a download that stops goes on from there next time."""
    from concurrent.futures import ThreadPoolExecutor

    from importers.download import Download, Unreachable, open_client
    from importers.pictures import MOST_BYTES, read_picture

    if workspace.game.plugin is None or workspace.demo:
        raise Unsupported("These cards have no pictures.")
    urls = {p: url for p in printings if (url := address(workspace, p, base))}
    wanted = [printing for printing in urls if again or not find(workspace, printing)]
    missing: dict[str, str] = {}

    def fetch(printing: Printing) -> str:
        """Why it failed, or nothing."""
        try:
            alone = Download(client, MOST_BYTES, lambda: watch.step(done, len(wanted)))
            _store(workspace, printing, read_picture(alone.get(urls[printing])[0]))
        except Unreachable:
            raise
        except ReadError as error:
            return str(error)
        return ""

    done = 0
    with open_client() as client, ThreadPoolExecutor(_AT_ONCE) as threads:
        try:
            for printing, fault in zip(wanted, threads.map(fetch, wanted), strict=True):
                missing |= {printing.id: fault} if fault else {}
                watch.step(done := done + 1, len(wanted))
        finally:
            threads.shutdown(cancel_futures=True)
    if missing and len(missing) == len(urls):
        raise UserError(f"No picture could be downloaded. {next(iter(missing.values()))}")
    return PictureDownload(len(wanted) - len(missing), len(urls) - len(wanted), missing)


def _file_name(printing: Printing) -> str:
    front = printing.image.split(",")[0].strip()  # LackeyCCG lists a card's back after a comma.
    return front if front.lower().endswith(_SUFFIXES) else f"{front}.jpg"


def _cache(workspace: Workspace) -> Path:
    database = workspace.database.path
    return database.with_name(f"{database.name}.pictures") / workspace.game.key


def _cached_name(printing: Printing, portable: bool) -> str:
    """A digest, since card data is no source of safe file names."""
    digest = hashlib.sha256(f"{printing.set}/{_file_name(printing)}".encode()).hexdigest()[:20]
    return f"{digest}.jpg" if portable else f"{digest}-converted.jpg"


def _store(workspace: Workspace, printing: Printing, picture: "Picture") -> Path:
    folder = _cache(workspace)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _cached_name(printing, not picture.portable)).unlink(missing_ok=True)
    except OSError as error:
        raise WriteError(f'"{folder}" cannot be written: {error.strerror}.') from error
    file = folder / _cached_name(printing, picture.portable)
    write_file(file, picture.jpeg(), force=True, database=None)
    _files_in.cache_clear()
    return file


def _read(file: Path | None) -> "Picture | None":
    from importers.pictures import MOST_BYTES, read_picture

    with suppress(ReadError):
        return read_picture(read_file(file, MOST_BYTES)) if file and file.is_file() else None
    return None


def _listing(folder: Path) -> Mapping[str, Path]:
    """By lower-case name: plugins are made on systems that ignore letter case."""
    try:
        return _files_in(folder, folder.stat().st_mtime_ns)
    except OSError:
        return {}


@lru_cache(maxsize=16)
def _files_in(folder: Path, changed: int) -> Mapping[str, Path]:
    return {path.name.lower(): path for path in folder.iterdir()}
