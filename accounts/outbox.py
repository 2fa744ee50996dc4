"""Does mail's work off the request, so that a reply neither waits for it nor shows that there was any."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.utils import translation

logger = logging.getLogger(__name__)

# Not Celery: a slow mail server would hold up the bots, and the broker would store addresses.
_thread = ThreadPoolExecutor(1, "mail")


def later(job: Callable[[], None]) -> None:
    _thread.submit(_run, job, translation.get_language())


def wait() -> None:
    """Returns once all that was handed over so far is done."""
    _thread.submit(lambda: None).result()


def _run(job: Callable[[], None], language: str | None) -> None:
    try:
        with translation.override(language):
            job()
    except Exception as error:
        # Its text can quote the recipient.
        logger.error("A mail was not sent: %s %s", type(error).__name__, _number(error))
    finally:
        connection.close()


def _number(error: Exception) -> object:
    return getattr(error, "smtp_code", None) or getattr(error, "errno", None) or ""
