"""A replay as one string. Websockets are not compressed, so it is deflated here."""

import json
import zlib
from base64 import b64encode


def pack(replay: object) -> str:
    text = json.dumps(replay, separators=(",", ":"), ensure_ascii=False)
    return b64encode(zlib.compress(text.encode(), level=5)).decode()
