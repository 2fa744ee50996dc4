"""Reads settings from environment variables. A bad one stops start-up with its name."""

import os
import re
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured


def required(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    raise ImproperlyConfigured(f"{name} is not set. `daifugo serve` and `manage.py` set it for you.")


def switch(name: str, default: bool) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if not value:
        return default
    if value in ("on", "true", "yes", "1"):
        return True
    if value in ("off", "false", "no", "0"):
        return False
    raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")


def number(name: str, default: int, least: int = 1) -> int:
    value = os.environ.get(name, "").strip()
    if not value:
        return default
    if value.isdecimal() and int(value) >= least:
        return int(value)
    raise ImproperlyConfigured(f"{name} must be a whole number of at least {least}, not {value!r}.")


def words(name: str, default: str) -> list[str]:
    return (os.environ.get(name) or default).replace(",", " ").split()


def origins(name: str) -> list[str]:
    found = [origin.rstrip("/") for origin in words(name, "")]
    if not all(origin == "*" or re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/?#]+", origin) for origin in found):
        raise ImproperlyConfigured(f"{name} must list origins such as https://app.example, or be *.")
    return found


def database(name: str) -> dict[str, Any]:
    url = required(name)
    try:
        parsed = dict(dj_database_url.parse(url))
    except ValueError:
        parsed = {}
    # Without a host, libpq would try whichever server has the default socket.
    has_host = parsed.get("HOST") or "host" in parsed.get("OPTIONS", {})  # type: ignore[operator]
    if parsed.get("ENGINE") != "django.db.backends.postgresql" or not parsed["NAME"] or not has_host:
        raise ImproperlyConfigured(f"{name} must look like postgresql://user:password@host:port/database.")
    return parsed
