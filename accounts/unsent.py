"""Mail in production, until there is a mail server. Printing it would put sign-in codes in the logs."""

import logging
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

logger = logging.getLogger(__name__)


class EmailBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        logger.warning("A mail was not sent: DAIFUGO_EMAIL_HOST is not set")
        return 0
