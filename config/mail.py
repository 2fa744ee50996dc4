"""Django's mail settings. Without a host, mail is printed, or in production dropped."""

import os
import re
from importlib.util import find_spec

from django.core.exceptions import ImproperlyConfigured

from config import environment as env
from config import production

_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def _backend() -> str:
    if chosen := env.text("DAIFUGO_EMAIL_BACKEND"):
        if not _is_installed(chosen.rpartition(".")[0]):
            raise ImproperlyConfigured("DAIFUGO_EMAIL_BACKEND must be the dotted path of an installed class.")
        return chosen
    if not HOST and production.ON:
        return "accounts.unsent.EmailBackend"
    return f"django.core.mail.backends.{'smtp' if HOST else 'console'}.EmailBackend"


def _is_installed(module: str) -> bool:
    """Without importing it, since it may need the settings."""
    try:
        return find_spec(module) is not None
    except (ImportError, ValueError):
        return False


HOST = env.text("DAIFUGO_EMAIL_HOST")
if re.search(r"[\s/@]|^[^:]*:[^:]*$", HOST):
    raise ImproperlyConfigured(
        "DAIFUGO_EMAIL_HOST must be a host name alone. DAIFUGO_EMAIL_PORT has the port."
    )
BACKEND = _backend()
SECURITY = env.choice("DAIFUGO_EMAIL_SECURITY", "starttls", *_PORTS)
PORT = env.number("DAIFUGO_EMAIL_PORT", _PORTS[SECURITY], most=65535)
USER = env.text("DAIFUGO_EMAIL_USER")
PASSWORD = os.environ.get("DAIFUGO_EMAIL_PASSWORD", "")
SENDER = env.text("DAIFUGO_EMAIL_FROM") or ("" if HOST else "daifugo@localhost")
if not re.fullmatch(r".+@.+", SENDER):
    raise ImproperlyConfigured("DAIFUGO_EMAIL_FROM must be a mail address, and DAIFUGO_EMAIL_HOST needs it.")
