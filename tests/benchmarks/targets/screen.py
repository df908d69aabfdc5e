"""Timing a program to the moment it is painted, by watching the pixels of a virtual screen."""

import mmap
import os
import signal
import subprocess
import time
from collections import Counter
from contextlib import contextmanager
from operator import eq, itemgetter
from pathlib import Path

WIDTH, HEIGHT = 1366, 768
PAINTED_SHARE = 0.9
MOST_WATCHED = 1_500
PATIENCE = 30


class Screen:
    def __init__(self, display, pixels):
        self.display, self._pixels = display, pixels

    @contextmanager
    def running(self, command, **options):
        environment = {**os.environ, "DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb"}
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        with subprocess.Popen(command, env=environment, start_new_session=True, **options) as program:
            try:
                yield program
            finally:
                if program.poll() is None:
                    os.killpg(program.pid, signal.SIGKILL)
        time.sleep(0.3)

    def learn(self, command, settle):
        """Runs it once and keeps its ink: the pixels of the settled picture that are not a background."""
        with self.running(command):
            time.sleep(settle)
            picture = self._pixels.tolist()
        painted = [(place, pixel) for place, pixel in enumerate(picture) if pixel]
        grounds = {
            pixel for pixel, count in Counter(pixel for _, pixel in painted).items() if count > len(painted) / 50
        }
        ink = [(place, pixel) for place, pixel in painted if pixel not in grounds] or painted
        places, colours = zip(*ink[:: len(ink) // MOST_WATCHED + 1], strict=True)
        return itemgetter(*places), colours

    def time_to_paint(self, command, ink):
        """Milliseconds until nine tenths of the ink is there, and the megabytes resident a moment later."""
        look, colours = ink
        began = time.perf_counter()
        with self.running(command) as program:
            while sum(map(eq, look(self._pixels), colours)) < PAINTED_SHARE * len(colours):
                if time.perf_counter() - began > PATIENCE:
                    raise TimeoutError(f"{command} never painted what it had before")
                time.sleep(0.002)
            took = time.perf_counter() - began
            time.sleep(0.7)
            return 1000 * took, resident(program.pid)


def resident(pid):
    """Megabytes held by a process and its children."""
    status = Path(f"/proc/{pid}/status").read_text()
    own = int(status.partition("VmRSS:")[2].split()[0]) / 1024
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return own + sum(map(resident, children))


@contextmanager
def virtual_screen(folder):
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
        "-fbdir",
        folder,
        "-noreset",
        "-nocursor",
    ]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            yield Screen(display, memoryview(memory)[-4 * WIDTH * HEIGHT :].cast("I"))
        finally:
            server.terminate()
