"""Slugs, for the ids of headings and of the tables under them."""

import re
import unicodedata

_NOT_IN_SLUGS = re.compile(r"[^\w\- ]")


def slug(text: str) -> str:
    """As GitHub makes them, in any script."""
    text = unicodedata.normalize("NFC", " ".join(text.lower().split()))
    kept = _NOT_IN_SLUGS.sub(lambda found: found[0] * unicodedata.category(found[0]).startswith("M"), text)
    return kept.strip().replace(" ", "-")
