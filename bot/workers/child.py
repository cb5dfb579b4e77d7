"""The worker's side: do one job after another until the bot has gone."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from bot.workers.wire import CallbackRequest, Raised, Returned, send


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is for the bot to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are tiny, and idle threads spin.
    if sys.platform == "win32":  # There it hangs if loaded while a thread reads standard input: numpy/numpy#24290.
        import_module("numpy")
    gc.set_threshold(20_000)  # Jobs make many short-lived objects, and few cycles.
    answers = sys.stdout.buffer
    sys.stdout = sys.stderr
    inbox: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(inbox,), daemon=True).start()
    while True:
        _do_next(inbox, answers)


def _listen(inbox: SimpleQueue[Any]) -> None:
    """However the bot ends, its end of the pipe closes. A thread sees that even in the middle of a job."""
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


class _JobReader(pickle.Unpickler):
    def __init__(self, job: bytes, inbox: SimpleQueue[Any], answers: IO[bytes]) -> None:
        super().__init__(BytesIO(job))
        self._inbox = inbox
        self._answers = answers

    def persistent_load(self, pid: int) -> Callable[..., Any]:
        def call_back(*args: Any, **kwargs: Any) -> Any:
            send(self._answers, CallbackRequest(pid, args, kwargs))
            return self._inbox.get()

        return call_back


def _do_next(inbox: SimpleQueue[Any], answers: IO[bytes]) -> None:
    job, seconds = inbox.get()
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        job = _JobReader(job, inbox, answers).load()  # This lets go of the pickle, which may be megabytes.
        send(answers, Returned(job()))
    except Exception as error:
        send(answers, Raised(error, "".join(traceback.format_tb(error.__traceback__))))
    faulthandler.cancel_dump_traceback_later()
