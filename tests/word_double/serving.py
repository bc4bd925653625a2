"""Serves the double from an origin of its own, as Microsoft's CDN serves the real office.js."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("tests/word_double", "node_modules/fflate")


@contextmanager
def serve() -> Iterator[str]:
    """Yields the URL of office.js."""
    scripts = {
        f"/{path.relative_to(ROOT).as_posix()}": path for each in FOLDERS for path in (ROOT / each).rglob("*.js")
    }

    class Scripts(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path not in scripts:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript; charset=utf-8")
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(scripts[self.path].read_bytes())

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 32  # the browser asks for many modules at once

    with Server(("127.0.0.1", 0), Scripts) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/tests/word_double/office.js"
        finally:
            server.shutdown()
