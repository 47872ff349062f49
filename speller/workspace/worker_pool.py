"""Distributes whole files over this process and, for a large job, one forked process for each other core."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from typing import Any
lazy import multiprocessing
lazy import signal
lazy from multiprocessing.connection import Connection

from speller.checking.checked_segment import CheckedSegment
from speller.checking.word_statistics import WordStatistics, deserialize_statistics
from speller.errors import SpellerError
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.options import CheckMode
from speller.workspace.segment_store import SegmentStore
from speller.workspace.source_file import SourceFile
from speller.workspace.worker import Worker

MIN_BYTES_PER_PROCESS = 1_500_000  # less is checked in the time that it takes to start a process
_FILE_OVERHEAD_BYTES = 1000  # the fixed cost of a file, as an equivalent amount of text

type _Task = tuple[SourceFile, *tuple[Any, ...]]  # the arguments of a method of Worker


class WorkerPool:
    """Results are in the order of the files. A file always goes to the worker that retains its tokens."""

    def __init__(self, checkers: CheckerRegistry, use_processes: bool) -> None:
        self.max_workers = (os.process_cpu_count() or 1) if use_processes and sys.platform == "linux" else 1
        self._local_worker = Worker(checkers)
        self._connections: list[Connection] = []
        self._worker_indexes: dict[str, int] = {}  # by real path; 0 is the local worker
        self._synchronized_indexes: set[int] = set()  # of the workers that have the project statistics

    def set_project_statistics(self, statistics: WordStatistics) -> None:
        """Use `statistics` in the following calls of `check_files`."""
        self._local_worker.project_statistics = statistics
        self._synchronized_indexes.clear()

    def collect_statistics(self, files: Sequence[SourceFile], checked: Container[str]) -> list[bytes]:
        return self._run_tasks(
            Worker.collect_statistics, [(file, file.real_path in checked) for file in files]
        )

    def check_files(
        self, files: Sequence[SourceFile], mode: CheckMode
    ) -> list[CheckedSegment | SpellerError]:
        return self._run_tasks(Worker.check_file, [(file, mode) for file in files])

    def count_unknown_words(self, files: Sequence[SourceFile]) -> list[Counter[str] | SpellerError]:
        return self._run_tasks(Worker.count_unknown_words, [(file,) for file in files])

    def _run_tasks[Result](self, method: Callable[..., Result], tasks: Sequence[_Task]) -> list[Result]:
        total_bytes = sum(task[0].size or 0 for task in tasks)
        worker_count = min(self.max_workers, total_bytes // MIN_BYTES_PER_PROCESS + 1, len(tasks))
        while len(self._connections) + 1 < worker_count:
            self._fork_worker()
        if not self._connections:
            return [method(self._local_worker, *task) for task in tasks]

        indexes = self._assign_workers([task[0] for task in tasks])
        task_lists: dict[int, list[_Task]] = {}
        for index, task in zip(indexes, tasks, strict=True):
            task_lists.setdefault(index, []).append(task)
        local_tasks = task_lists.pop(0, [])
        try:
            for index, task_list in task_lists.items():
                self._send_tasks(index, method, task_list)
            results = {0: iter([method(self._local_worker, *task) for task in local_tasks])}
            results |= {index: iter(self._connections[index - 1].recv()) for index in task_lists}
        except EOFError, ConnectionError:
            raise OSError("a worker process exited unexpectedly, possibly for lack of memory") from None
        return [next(results[index]) for index in indexes]

    def _assign_workers(self, files: list[SourceFile]) -> list[int]:
        """Return a worker index for each of `files`. A new file goes to the least loaded worker."""
        loads, indexes = [0] * (len(self._connections) + 1), []
        for file in files:
            index = self._worker_indexes.setdefault(file.real_path, loads.index(min(loads)))
            loads[index] += (file.size or 0) + _FILE_OVERHEAD_BYTES
            indexes.append(index)
        return indexes

    def _send_tasks(self, index: int, method: Callable[..., object], tasks: list[_Task]) -> None:
        statistics = (
            None if index in self._synchronized_indexes else self._local_worker.project_statistics.serialize()
        )
        self._synchronized_indexes.add(index)
        self._connections[index - 1].send((statistics, method, tasks))

    def _fork_worker(self) -> None:
        parent_end, child_end = multiprocessing.Pipe()
        self._connections.append(parent_end)
        context = multiprocessing.get_context("fork")
        context.Process(target=self._serve_tasks, args=[child_end], daemon=True).start()
        child_end.close()

    def _serve_tasks(self, connection: Connection) -> None:
        """Run the tasks that arrive on `connection`, in a child process, until the parent exits."""
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for inherited_connection in self._connections:
            inherited_connection.close()
        self._local_worker.segments = SegmentStore()
        os.closerange(0, 2)  # the reader of the parent's stdout must not wait for this process
        with suppress(EOFError, ConnectionError):
            while True:
                statistics, method, tasks = connection.recv()
                if statistics is not None:
                    self._local_worker.project_statistics = deserialize_statistics(statistics)
                connection.send([method(self._local_worker, *task) for task in tasks])
        os._exit(0)
