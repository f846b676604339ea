"""A host at the far end of an ordinary mobile link."""

import threading
import time

from sreath_tools.site.files import Files
from sreath_tools.site.server import Handler, SiteServer, gzipped

BYTES_A_SECOND = 9_000_000 / 8
LATENCY = 0.060
PACKET = 8192


class SlowHandler(Handler):
    server: "SlowServer"

    def do_GET(self) -> None:  # noqa: N802
        time.sleep(LATENCY)
        super().do_GET()

    def send_body(self, name: str, body: bytes) -> None:
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            self.server.wait_for_turn(len(packet))
            self.wfile.write(packet)


class SlowServer(SiteServer):
    """All its connections share one link. Slowing the host slows service workers too."""

    def __init__(self, files: Files) -> None:
        super().__init__(files, base="/site/", handler=SlowHandler)
        for content in files.values():
            if len(content) > 100_000:
                gzipped(content)  # a real host has done this beforehand
        self._lock, self._free_at = threading.Lock(), 0.0
        self._packets: list[tuple[float, int]] = []

    def wait_for_turn(self, size: int) -> None:
        with self._lock:
            # Some slack, since sleeping always overshoots.
            self._free_at = max(self._free_at, time.time() - 0.005) + size / BYTES_A_SECOND
            due = self._free_at
            self._packets.append((due, size))
        time.sleep(max(0, due - time.time()))

    def sent_between(self, start: float, end: float) -> int:
        return sum(size for when, size in self._packets if start <= when <= end)
