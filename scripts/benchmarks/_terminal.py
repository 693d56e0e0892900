"""The program in a pseudo-terminal, timed by the bytes that it writes there."""

import os
import select
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks import Skipped

_PATIENCE_SECONDS = 120
_END_OF_FRAME = b"\x1b[?2026l"
_PICTURE_MARKS = ("▀".encode(), b"\x1bP")
_CELL_PIXELS = 10, 20
_QUIT = b"\x11"


class Terminal:
    """It takes whole frames, as a modern terminal does, so each one's end can be timed."""

    def __init__(self, end: int, process: "subprocess.Popen[bytes]", sixels: bool) -> None:
        self._end, self._process = end, process
        self._answers = {
            b"\x1b[?2026$p": b"\x1b[?2026;2$y",
            b"\x1b[c": b"\x1b[?62;4c" if sixels else b"\x1b[?62c",
        }
        self._unfinished = b""
        self.pictures = 0
        """The frames so far that had a picture."""

    def wait_for(self, text: str) -> None:
        seen = b""
        while text.encode() not in seen:
            if not (more := self._read(_PATIENCE_SECONDS)):
                raise RuntimeError(f"{text!r} never appeared")
            seen += more

    def settle(self, quiet: float) -> None:
        while self._read(quiet):
            pass

    def press(self, key: str, pause: float) -> tuple[float, float]:
        """Until the last frame that the key caused, but for a picture's: seconds, and busy ones.

        It returns after `pause` with no frame, when a picture may well be half made.
        """
        start = last = time.perf_counter()
        idle = busy = self.busy_seconds()
        os.write(self._end, key.encode())
        answered = False
        while more := self._read(last + pause - time.perf_counter() if answered else pause + 1):
            *frames, self._unfinished = (self._unfinished + more).split(_END_OF_FRAME)
            for frame in frames:
                picture = any(mark in frame for mark in _PICTURE_MARKS)
                if not (picture and answered):
                    last, busy = time.perf_counter(), self.busy_seconds()
                self.pictures += picture
                answered |= not picture
        return last - start, busy - idle

    def busy_seconds(self) -> float:
        """The processor time of the interface's thread so far, which other load changes less."""
        stats = Path(f"/proc/{self._process.pid}/schedstat").read_text(encoding="ascii")
        return int(stats.split()[0]) / 1e9

    def peak_megabytes(self) -> float:
        """Of the interface's own process, which holds the catalogue."""
        status = Path(f"/proc/{self._process.pid}/status").read_text(encoding="ascii")
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    def close(self) -> None:
        try:
            os.write(self._end, _QUIT)
            while self._read(5):
                pass
        finally:
            self._process.kill()
            self._process.wait()
            os.close(self._end)

    def _read(self, seconds: float) -> bytes:
        try:
            ready = select.select([self._end], [], [], max(seconds, 0))[0]
            data = os.read(self._end, 1 << 16) if ready else b""
        except OSError:  # The program has ended.
            return b""
        for question, answer in self._answers.items():
            if question in data:
                os.write(self._end, answer)
        return data


@contextmanager
def terminal(
    command: Sequence[str | Path], columns: int, rows: int, *, sixels: bool = False
) -> Iterator[Terminal]:
    if sys.platform != "linux":
        raise Skipped("it needs Linux's pseudo-terminals and /proc")
    import fcntl
    import termios

    ours, theirs = os.openpty()
    pixels = columns * _CELL_PIXELS[0], rows * _CELL_PIXELS[1]
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, *pixels))
    unset = ("PYTHONDONTWRITEBYTECODE", "COLUMNS", "LINES", "NO_COLOR")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    with tempfile.TemporaryDirectory() as first:
        # textual-image paints with numpy if it can. The tests install that, but no player does.
        Path(first, "numpy.py").write_text("raise ImportError", encoding="ascii")
        env["PYTHONPATH"] = os.pathsep.join(filter(None, (first, env.get("PYTHONPATH"))))
        process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)
        with closing(Terminal(ours, process, sixels)) as opened:
            yield opened
