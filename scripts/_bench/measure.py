"""Runs a command, and takes its time and the peak memory of all its processes together."""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
import time
from statistics import median
from typing import NamedTuple

import psutil


class Run(NamedTuple):
    seconds: float
    megabytes: float = 0


def summary(runs):
    return Run(median(run.seconds for run in runs), max(run.megabytes for run in runs))


def timed(*command, statuses=(0,)):
    peak, done = [0], threading.Event()

    def watch(process):
        while not done.wait(0.1):
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak.append(sum(each.memory_info().rss for each in family))

    variables = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = psutil.Popen(list(map(str, command)), stdout=log, stderr=subprocess.STDOUT, env=variables)
        threading.Thread(target=watch, args=(process,), daemon=True).start()
        status = (
            os.waitstatus_to_exitcode(os.waitpid(process.pid, 0)[1]) if os.name == "posix" else process.wait()
        )
        seconds = time.perf_counter() - started
        done.set()
        if status not in statuses:
            log.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{log.read()[-2000:]}")
    return Run(seconds, max(peak) / 1e6)
