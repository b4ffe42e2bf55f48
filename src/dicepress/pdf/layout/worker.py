"""The worker process: reads jobs from its input and writes parts to its output, until the input closes."""

import gc
import os
import pickle
import signal
import sys
import traceback
import warnings
from pathlib import Path


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))
    warnings.simplefilter("ignore")  # Such as that the font configuration starts empty.
    sys.setrecursionlimit(10_000)
    gc.disable()  # A layout frees next to nothing until it ends.
    try:
        with open(os.devnull, "w") as sys.stdout:  # WeasyPrint prints its own advice about a missing library.
            from dicepress.pdf.layout.part import lay_out
    except OSError as failure:
        pickle.dump(("library", str(failure)), answers)
        answers.flush()
        return
    sys.stdout = sys.stderr
    gc.freeze()
    while True:
        try:
            root, job, wants_answer = pickle.load(sys.stdin.buffer)
        except EOFError:
            os._exit(0)
        answer: tuple[str, object]
        try:
            answer = "part", lay_out(job, Path(root))
        except Exception as failure:
            place = traceback.extract_tb(failure.__traceback__)[-1]
            answer = "failed", f"{failure!r} in {Path(place.filename).name}:{place.lineno}"
            if os.environ.get("DICEPRESS_DEBUG"):
                traceback.print_exc()
        if not wants_answer:
            continue
        try:
            pickle.dump(answer, answers)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)
        del answer
        gc.collect()


if __name__ == "__main__":
    main()
