"""A web site on the loopback address."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

STALL, CUT_SHORT = object(), object()


class Redirect(NamedTuple):
    to: str


@contextmanager
def serving(monkeypatch):
    """The site's address, and its pages by path, which a test fills in."""
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    pages, finished = {}, threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            page = pages.get(self.path)
            if page is STALL:
                finished.wait(10)
            elif page is None:
                self.send_error(404)
            elif isinstance(page, Redirect):  # A client that read its body would fail.
                self.answer(302, 10**9, Location=page.to)
            elif page is CUT_SHORT:
                self.answer(200, 99, b"Name")
            else:
                data = page.encode() if isinstance(page, str) else page
                self.answer(200, len(data), data)

        def answer(self, status, length, body=b"", **headers):
            self.send_response(status)
            for name, value in {"Content-Length": length, **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", pages
        finally:
            finished.set()
            server.shutdown()
