"""The bot's side of one worker process. These calls block, so a lane's thread makes them."""

import atexit
import logging
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

from bot.workers.child import call_back
from bot.workers.wire import Callback, CallbackRequest, Raised, Returned, WorkerDied
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

# Not multiprocessing, which imports the host's `__main__` in the child and so would start a second bot.
_START = "import sys; sys.path[:] = sys.argv[1:]; from bot.workers.child import serve; serve()"


class _JobWriter(pickle.Pickler):
    def __init__(self, job: Callable[[], Any]) -> None:
        self.written = BytesIO()
        self.callbacks: list[Callback[..., Any]] = []
        super().__init__(self.written)
        self.dump(job)

    def reducer_override(self, obj: object) -> Any:
        if type(obj) is not Callback:
            return NotImplemented
        self.callbacks.append(obj)
        return partial, (call_back, len(self.callbacks) - 1)


class Worker:
    """The process starts with the first job, and again with the first after it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self.bury)

    def do(self, job: Callable[[], Any], seconds: float) -> Any:
        writer = _JobWriter(job)
        try:
            answer = self._converse(writer, seconds)
        except BaseException:
            self.bury()  # It may be waiting for an answer that will never come.
            raise
        if isinstance(answer, Returned):
            return answer.value
        if not isinstance(answer.error, Refusal):
            log.error("A worker's job failed with %s\n%s", type(answer.error).__name__, answer.frames)
        raise answer.error

    def _converse(self, writer: _JobWriter, seconds: float) -> Returned | Raised:
        answer = self._exchange(self._living(), (writer.written.getvalue(), seconds))
        while isinstance(answer, CallbackRequest):
            assert self._process is not None
            answer = self._exchange(self._process, writer.callbacks[answer.callback](*answer.args, **answer.kwargs))
        return answer

    @staticmethod
    def _exchange(process: subprocess.Popen[bytes], message: object) -> CallbackRequest | Returned | Raised:
        assert process.stdin and process.stdout
        try:
            pickle.dump(message, process.stdin)  # With no copy, since a job may hold an upload.
            process.stdin.flush()
            answer: CallbackRequest | Returned | Raised = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise WorkerDied from error
        return answer

    def _living(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.bury()
            command = [sys.executable, "-c", _START, *map(str, sys.path)]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        return self._process

    def kill(self) -> None:
        """Safe from any thread."""
        if process := self._process:
            process.kill()

    def bury(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()
