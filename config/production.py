"""What differs between a desk and a deployment: secrets, HTTPS, logs and metrics."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from config import environment as env

ON = env.switch("DAIFUGO_PRODUCTION", False)
HTTPS = env.switch("DAIFUGO_HTTPS", ON)
HSTS_SECONDS = env.number("DAIFUGO_HSTS_SECONDS", 365 * 86400, least=0) if HTTPS else 0
env.check_networks("FORWARDED_ALLOW_IPS")

DEBUG = env.switch("DAIFUGO_DEBUG", False)
if ON and DEBUG:
    raise ImproperlyConfigured(
        "DAIFUGO_DEBUG must be off with DAIFUGO_PRODUCTION: it shows secrets and hands."
    )

SECRET_KEY = env.required("DAIFUGO_SECRET_KEY")
if ON:
    env.strong("DAIFUGO_SECRET_KEY", SECRET_KEY, 50)

METRICS_TOKEN = env.text("DAIFUGO_METRICS_TOKEN")
if METRICS_TOKEN:
    env.strong("DAIFUGO_METRICS_TOKEN", METRICS_TOKEN, 16)

_format = env.choice("DAIFUGO_LOG_FORMAT", "json" if ON else "text", "json", "text")
_level = env.choice("DAIFUGO_LOG_LEVEL", "info" if ON else "warning", "info", "warning", "error").upper()

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "restkit.logs.Json"}, "text": {"()": "restkit.logs.Text"}},
    "filters": {"news": {"()": "restkit.logs.News"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": _format, "filters": ["news"]}},
    # A library's lower levels quote what it handles.
    "root": {"handlers": ["console"], "level": "ERROR" if _level == "ERROR" else "WARNING"},
    "loggers": {
        **{package: {"level": _level} for package in ("accounts", "config", "games", "restkit")},
        **{name: {"level": "NOTSET", "propagate": True} for name in ("django", "uvicorn", "uvicorn.error")},
    },
}
