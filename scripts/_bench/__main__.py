"""Times Dicepress, its first release and its peers in turn, and prints each ratio beside its target."""

import argparse
import tempfile
from pathlib import Path

import illustrated
import text
from results import Results

QUICK = ("peers", "build", "background", "check")
"""The parts that are run in every round."""
SLOW = ("serve", "handbook", "illustrated", "scale")
"""Those that are run once."""
EXTRA = ("weasyprint", "one_file")
"""Those that are run once, and only if they are asked for."""


def arguments():
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder of Markdown")
    parser.add_argument("--paper", default="letter")
    parser.add_argument("--columns", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3, help=f"of {', '.join(QUICK)}")
    parser.add_argument("--edit", metavar="FILE", help="the file to edit (default: the one of median size)")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=(*QUICK, *SLOW, *EXTRA),
        default=(*QUICK, *SLOW),
        help=f"default: all but {' and '.join(EXTRA)}",
    )
    return parser.parse_args()


def main(asked, scratch):
    results = Results()
    cases = text.TextCases(asked, scratch, results)
    for part in (*QUICK * asked.rounds, *SLOW, *EXTRA):
        if part == "illustrated" and part in asked.only:
            illustrated.measure(scratch, results)
        elif part in asked.only:
            getattr(cases, part)()
    results.print((*text.TARGETS, *illustrated.TARGETS))


if __name__ == "__main__":
    asked = arguments()
    with tempfile.TemporaryDirectory() as scratch:
        main(asked, Path(scratch).resolve())
