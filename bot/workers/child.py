"""The worker's side: do one job after another until the bot has gone."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import traceback
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import Any

from bot.workers.wire import CallbackRequest, Raised, Returned

_INBOX: SimpleQueue[Any] = SimpleQueue()


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is for the bot to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are tiny, and idle threads spin.
    if sys.platform == "win32":  # There it hangs if loaded while a thread reads standard input: numpy/numpy#24290.
        import_module("numpy")
    gc.set_threshold(20_000)  # Jobs make many short-lived objects, and few cycles.
    sys.stdout = sys.stderr
    Thread(target=_listen, daemon=True).start()
    while True:
        _do_next()


def _listen() -> None:
    """However the bot ends, its end of the pipe closes. A thread sees that even in the middle of a job."""
    try:
        while True:
            _INBOX.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _answer(message: CallbackRequest | Returned | Raised) -> None:
    assert sys.__stdout__
    sys.__stdout__.buffer.write(pickle.dumps(message))
    sys.__stdout__.buffer.flush()


def call_back(callback: int, /, *args: Any, **kwargs: Any) -> Any:
    """What a job finds in place of each `Callback`."""
    _answer(CallbackRequest(callback, args, kwargs))
    return _INBOX.get()


def _do_next() -> None:
    job, seconds = _INBOX.get()
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        job = pickle.loads(job)  # This lets go of the pickle, which may be megabytes.
        _answer(Returned(job()))
    except Exception as error:
        _answer(Raised(error, "".join(traceback.format_tb(error.__traceback__))))
    faulthandler.cancel_dump_traceback_later()
