"""Saving in the background. However fast changes come, only the newest is written."""

import threading
from collections.abc import Callable


class Writer:
    """Its thread lives only while there is work, and the program does not end before that is done."""

    def __init__(self) -> None:
        self._state = threading.Condition()
        self._newest: Callable[[], None] | None = None
        self._busy = False

    def submit(self, job: Callable[[], None]) -> None:
        """Takes the place of a job that has not yet started. A job reports its own failure and does not raise."""
        with self._state:
            self._newest = job
            if not self._busy:
                threading.Thread(target=self._work, name="save").start()
                self._busy = True

    @property
    def busy(self) -> bool:
        return self._busy

    def wait(self) -> None:
        with self._state:
            self._state.wait_for(lambda: not self._busy)

    def _work(self) -> None:
        while job := self._take():
            job()

    def _take(self) -> Callable[[], None] | None:
        with self._state:
            job, self._newest = self._newest, None
            self._busy = job is not None
            self._state.notify_all()
            return job
