"""Reads settings from environment variables. A bad one stops start-up with its name."""

import ipaddress
import os
import re
import sys
from types import TracebackType
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from psycopg import ProgrammingError
from psycopg.conninfo import make_conninfo

MAX_NUMBER = 10**9
_HOST = re.compile(r"\*|\.?[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:.]+(%\w+)?\]", re.IGNORECASE)
_python_explains = sys.excepthook


def _explain(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
    """uvicorn and `django-admin` load the settings themselves, and would show a traceback."""
    if isinstance(error, ImproperlyConfigured):
        print(f"daifugo: {error}", file=sys.stderr)
    else:
        _python_explains(kind, error, traceback)


sys.excepthook = _explain


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def required(name: str) -> str:
    if value := text(name):
        return value
    raise ImproperlyConfigured(f"{name} is not set. `daifugo serve` and `manage.py` set it for you.")


def strong(name: str, value: str, length: int) -> str:
    if len(value) < length or len(set(value)) < 5 or not re.fullmatch(r"[!-~]+", value):
        raise ImproperlyConfigured(
            f"{name} must be at least {length} random ASCII characters, as from `openssl rand -hex 32`."
        )
    return value


def choice(name: str, default: str, *choices: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be {', '.join(choices[:-1])} or {choices[-1]}.")
    return value


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if not value:
        return default
    if value in ("on", "true", "yes", "1"):
        return True
    if value in ("off", "false", "no", "0"):
        return False
    raise ImproperlyConfigured(f"{name} must be on or off.")


def number(name: str, default: int, least: int = 1, most: int = MAX_NUMBER) -> int:
    value = text(name)
    if not value:
        return default
    if value.isdecimal() and len(value) < 20 and least <= int(value) <= most:
        return int(value)
    raise ImproperlyConfigured(f"{name} must be a whole number from {least} to {most:,}.")


def words(name: str, default: str) -> list[str]:
    return (text(name) or default).replace(",", " ").split()


def hosts(name: str, default: str) -> list[str]:
    found = words(name, default)
    if not found or not all(map(_HOST.fullmatch, found)):
        raise ImproperlyConfigured(
            f"{name} must list host names such as cards.example, without https:// or a port."
        )
    return found


def check_networks(name: str) -> None:
    """uvicorn reads this one, and would silently trust nobody."""
    if (value := os.environ.get(name, "")).strip() and value != "*":
        try:
            for network in value.split(","):
                ipaddress.ip_network(network.strip())
        except ValueError:
            raise ImproperlyConfigured(
                f"{name} must be * or a list of addresses and networks with commas, such as 10.0.0.0/8,::1."
            ) from None


def url(name: str, example: str) -> str:
    """Empty if it is not set."""
    value = text(name)
    try:
        parts = urlsplit(value)
        is_whole = parts.scheme and parts.hostname and parts.port != 0 and not re.search(r"\s", value)
    except ValueError:
        is_whole = False
    if value and not is_whole:
        raise ImproperlyConfigured(f"{name} must look like {example}, with a password percent-encoded.")
    return value


def broker(name: str) -> str:
    from kombu.transport import get_transport_cls

    value = url(name, "redis://:password@host:port/0")
    parts = urlsplit(value)
    if parts.scheme in ("redis", "rediss") and not re.fullmatch(r"/?[0-9]*", parts.path):
        raise ImproperlyConfigured(f"{name} must end in the number of a Redis database, such as /0.")
    try:
        if value:
            get_transport_cls(parts.scheme)
    except ImportError as error:
        raise ImproperlyConfigured(f"{name} names a broker that needs the package {error.name}.") from None
    except (KeyError, ValueError, AttributeError):
        raise ImproperlyConfigured(f"{name} must begin with a kind of broker, such as redis://.") from None
    return value


def origins(name: str) -> list[str]:
    found = [origin.rstrip("/") for origin in words(name, "")]
    if not all(origin == "*" or re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/?#]+", origin) for origin in found):
        raise ImproperlyConfigured(f"{name} must list origins such as https://app.example, or be *.")
    return found


def database(name: str) -> dict[str, Any]:
    try:
        parsed: dict[str, Any] = dict(dj_database_url.parse(required(name)))
    except ValueError:
        parsed = {}
    # Without a host, libpq would try whichever server has the default socket.
    has_host = parsed.get("HOST") or "host" in parsed.get("OPTIONS", {})
    if parsed.get("ENGINE") != "django.db.backends.postgresql" or not parsed["NAME"] or not has_host:
        raise ImproperlyConfigured(f"{name} must look like postgresql://user:password@host:port/database.")
    try:
        make_conninfo(**parsed.get("OPTIONS", {}))
    except ProgrammingError:
        raise ImproperlyConfigured(f"{name} has an option after its ? that Postgres does not know.") from None
    return parsed
