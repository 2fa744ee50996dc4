"""Settings of play itself."""

import base64
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from config import environment as env

QUICK_MATCH_WAIT = env.number("DAIFUGO_QUICK_MATCH_WAIT", 15)


def _signing_key() -> bytes:
    try:
        key = bytes.fromhex(env.required("DAIFUGO_SIGNING_KEY"))
    except ValueError:
        key = b""
    if len(key) != 32:
        raise ImproperlyConfigured("DAIFUGO_SIGNING_KEY must be 64 hex digits.")
    return key


def _webhook() -> tuple[str, str]:
    url = env.url("DAIFUGO_WEBHOOK_URL", "https://host/path")
    if not url:
        return "", ""
    if urlsplit(url).scheme not in ("http", "https"):
        raise ImproperlyConfigured("DAIFUGO_WEBHOOK_URL must be an http or https address.")
    secret = env.text("DAIFUGO_WEBHOOK_SECRET")
    try:
        length = len(base64.b64decode(secret.removeprefix("whsec_"), validate=True))
    except ValueError:
        length = 0
    if length < 24:
        raise ImproperlyConfigured("DAIFUGO_WEBHOOK_SECRET must be whsec_ and at least 24 bytes in base64.")
    return url, secret


SIGNING_KEY = _signing_key()
WEBHOOK_URL, WEBHOOK_SECRET = _webhook()
