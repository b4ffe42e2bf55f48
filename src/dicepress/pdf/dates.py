"""A publication's date, which is never the clock's, as that would change the file on every build."""

import contextlib
import os
import re
from datetime import UTC, datetime

from dicepress.model.publication import Publication


def pdf_date(publication: Publication) -> str:
    """As PDF spells dates: from `date`, or else SOURCE_DATE_EPOCH. Empty if there is neither."""
    spelling = "D:%Y%m%d%H%M%SZ"
    if typed := re.match(r"(\d{4})(?:-(\d\d))?(?:-(\d\d))?", publication.date):
        with contextlib.suppress(ValueError):
            return datetime(int(typed[1]), int(typed[2] or 1), int(typed[3] or 1)).strftime(spelling)
    with contextlib.suppress(KeyError, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(int(os.environ["SOURCE_DATE_EPOCH"]), UTC).strftime(spelling)
    return ""
