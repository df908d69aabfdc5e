import threading
from functools import partial

from woundbook_gui.storage.writer import Writer


def test_only_the_newest_waiting_job_runs_and_the_caller_never_waits():
    writer, done = Writer(), []
    started, disk_answers = threading.Event(), threading.Event()

    def slow():
        started.set()
        done.append(disk_answers.wait(10) and "first")

    writer.submit(slow)
    assert started.wait(10)
    for name in ("second", "third", "newest"):
        writer.submit(partial(done.append, name))
    assert (writer.busy, done) == (True, [])
    disk_answers.set()
    writer.wait()
    assert (writer.busy, done) == (False, ["first", "newest"])
