"""Django's mail settings. Without a host, mail is printed."""

import os

from django.core.exceptions import ImproperlyConfigured

from config import environment as env

_PORTS = {"starttls": 587, "tls": 465, "none": 25}

HOST = os.environ.get("DAIFUGO_EMAIL_HOST", "").strip()
BACKEND = os.environ.get("DAIFUGO_EMAIL_BACKEND", "").strip() or (
    f"django.core.mail.backends.{'smtp' if HOST else 'console'}.EmailBackend"
)
SECURITY = os.environ.get("DAIFUGO_EMAIL_SECURITY", "").strip().lower() or "starttls"
if SECURITY not in _PORTS:
    raise ImproperlyConfigured(f"DAIFUGO_EMAIL_SECURITY must be starttls, tls or none, not {SECURITY!r}.")
PORT = env.number("DAIFUGO_EMAIL_PORT", _PORTS[SECURITY])
USER = os.environ.get("DAIFUGO_EMAIL_USER", "").strip()
PASSWORD = os.environ.get("DAIFUGO_EMAIL_PASSWORD", "")
SENDER = os.environ.get("DAIFUGO_EMAIL_FROM", "").strip() or "daifugo@localhost"
if HOST and not os.environ.get("DAIFUGO_EMAIL_FROM", "").strip():
    raise ImproperlyConfigured("DAIFUGO_EMAIL_FROM must be set along with DAIFUGO_EMAIL_HOST.")
