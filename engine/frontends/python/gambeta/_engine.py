"""Long work, on a thread that does not hold the GIL."""

import json
import os
import queue
import threading
from collections.abc import Callable
from typing import Any

from . import _core

Hear = Callable[[Any], object]


class Engine:
    """A searcher with settings and a memory of its own. The settings are the UCI options of the same names."""

    def __init__(
        self,
        *,
        hash: int | None = None,
        threads: int | None = None,
        eval_file: str | os.PathLike[str] | None = None,
        weights_file: str | os.PathLike[str] | None = None,
        table_path: str | os.PathLike[str] | None = None,
        switched_off: str | None = None,
    ) -> None:
        options = {
            "Hash": hash,
            "Threads": threads,
            "EvalFile": eval_file,
            "WeightsFile": weights_file,
            "TablePath": table_path,
            "Switched Off": switched_off,
        }
        self._session = _core.Session({name: str(value) for name, value in options.items() if value is not None})
        self._turn = threading.Lock()

    def clear(self) -> None:
        """Forgets earlier searches, so that the next one runs as in a new process."""
        with self._turn:
            self._session.forget()


_idle: list[Engine] = []


def run(job: _core.Job, engine: Engine | None, hear: Hear | None = None) -> Any:
    """Gives the job's last message. The caller hears each one, and otherwise only waits, so Ctrl-C reaches it."""
    if engine is None:
        try:
            engine = _idle.pop()
        except IndexError:
            engine = Engine()
        try:
            return run(job, engine, hear)
        finally:
            _idle.append(engine)

    news: queue.SimpleQueue[str | Exception | None] = queue.SimpleQueue()

    def work() -> None:
        try:
            with engine._turn:
                job.run(engine._session, news.put)
        except Exception as error:
            news.put(error)
        news.put(None)

    thread = threading.Thread(target=work)
    last = "null"
    try:
        thread.start()
        while (message := news.get()) is not None:
            if isinstance(message, Exception):
                raise message
            last = message
            if hear:
                hear(json.loads(message))
    finally:
        job.stop()
    return json.loads(last)
