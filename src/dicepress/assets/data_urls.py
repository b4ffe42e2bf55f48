"""Files that are written out inside an address."""

import base64


def is_data_url(address: str) -> bool:
    return address[:5].lower() == "data:"


def decode_data_url(url: str) -> bytes | None:
    """None if it is malformed."""
    from urllib.request import DataHandler, Request  # It is slow to import, and seldom needed.

    try:
        return bytes(DataHandler().data_open(Request(url)).read())
    except ValueError:
        return None


def encode_data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
