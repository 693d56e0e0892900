"""Downloading a LackeyCCG plugin's cards, decks and pictures, within limits of time and size."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import PurePosixPath
from urllib.parse import urljoin

import httpx

from importers import lackey_plugin, limits
from importers.errors import ReadError
from importers.lackey_plugin import PluginFiles

SILENCE_SECONDS = 20.0
"""How long a server may send nothing."""
TOTAL_SECONDS = 300.0
TOTAL_BYTES = limits.FILE_BYTES
MOST_FILES = 200
MOST_REDIRECTS = 5

Progress = Callable[[int, int], None]
"""Told the files done and the files in all. It may raise, to stop the download."""


class Unreachable(ReadError):
    """The fault is the connection's or the server's, so other files would fail too."""


def open_client() -> httpx.Client:
    try:
        return httpx.Client(timeout=SILENCE_SECONDS)
    except (httpx.InvalidURL, ValueError, ImportError) as error:
        # The variable may hold a password, so it is not repeated.
        raise ReadError(
            "The proxy in HTTPS_PROXY, HTTP_PROXY, ALL_PROXY or NO_PROXY cannot be used. "
            "It should look like http://host:8080. Correct that variable, or unset it."
        ) from error
    except OSError as error:
        raise ReadError(
            f"The certificates in SSL_CERT_FILE or SSL_CERT_DIR cannot be read ({error})."
        ) from error


class Download:
    """Some files that share one limit of size and one of time."""

    def __init__(self, client: httpx.Client, most_bytes: int, tick: Callable[[], None]) -> None:
        """`tick` is called as data arrives. It may raise, to stop the download."""
        self._client, self._most_bytes, self._tick = client, most_bytes, tick
        self._deadline = time.monotonic() + TOTAL_SECONDS
        self._received = 0

    def get(self, url: str) -> tuple[bytes, str]:
        """The file, and the address that it came from after any redirects."""
        try:
            request = self._client.build_request("GET", url)
            # httpx would follow redirects itself, but reads each one's body, however long.
            for _ in range(MOST_REDIRECTS + 1):
                self._tick()
                with closing(self._client.send(request, stream=True)) as response:
                    if response.next_request is None:
                        return self._body(response), str(response.url)
                    request = response.next_request
        except httpx.TimeoutException as error:
            raise Unreachable(f"{url} did not answer in time. Try again later.") from error
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError) as error:
            raise Unreachable(f'"{url}" does not lead to an http or https address.') from error
        except httpx.HTTPError as error:
            raise Unreachable(
                f"Could not download {url} ({error}). Check the address and your connection."
            ) from error
        raise ReadError(f"Could not download {url}: it redirects over {MOST_REDIRECTS} times.")

    def _body(self, response: httpx.Response) -> bytes:
        if not response.is_success:
            status = f"{response.status_code} {response.reason_phrase}"
            busy = response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS
            fault = Unreachable if busy else ReadError
            raise fault(f"Could not download {response.url}: the server answered {status}.")
        chunks = []
        for chunk in response.iter_bytes():
            self._received += len(chunk)
            limits.check_size(self._received, self._most_bytes, "The download")
            if time.monotonic() > self._deadline:
                raise httpx.ReadTimeout("the whole download took too long")
            self._tick()
            chunks.append(chunk)
        return b"".join(chunks)


def download_plugin(url: str, progress: Progress) -> PluginFiles:
    """Everything is held in memory, so a path in the update list never reaches the disk."""
    done, total = 0, 3  # The update list, the set list and a card file.

    def get(address: str) -> bytes:
        nonlocal done
        data, _ = download.get(address)
        done += 1
        progress(done, total)
        return data

    with open_client() as client:
        download = Download(client, TOTAL_BYTES, lambda: progress(done, total))
        data, base = download.get(url)
        done, listing = 1, lackey_plugin.read_update_list(data)
        files = {path: _joined(base, address) for path, address in listing.files.items()}
        addresses = {path.lower(): address for path, address in files.items()}
        names = [lackey_plugin.CARD_FILE]
        if "setlist.txt" in addresses:
            names = lackey_plugin.card_file_names(get(addresses["setlist.txt"]))
        if missing := [name for name in names if f"sets/{name.lower()}" not in addresses]:
            raise ReadError(f"The update list at {url} does not list sets/{missing[0]}.")
        cards = {name: addresses[f"sets/{name.lower()}"] for name in names}
        decks = {
            file.name: address
            for path, address in files.items()
            if (file := PurePosixPath(path)).parent.name.lower() == "decks"
            and file.suffix.lower() in lackey_plugin.DECK_SUFFIXES
        }
        total = done + len(cards) + len(decks)
        limits.check_count(total, MOST_FILES, "files", "The update list")
        # With no general address, LackeyCCG's own layout puts each set's pictures in its folder.
        by_set = _joined(cards[names[0]], "setimages/") + "{set}/"
        return PluginFiles(
            {name: get(address) for name, address in cards.items()},
            {name: get(address) for name, address in decks.items()},
            image_url=_joined(base, listing.image_url) if listing.image_url else by_set,
        )


def _joined(base: str, address: str) -> str:
    """A malformed address is left as it is, and is refused only if its file is needed."""
    try:
        return urljoin(base, address)
    except ValueError:
        return address
