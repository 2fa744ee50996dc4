"""`Idempotency-Key`, on the routes that create a match."""

import hashlib
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.audit.chain import canonical
from games.services.tables import Key
from restkit.problems import invalid

HEADER = "Idempotency-Key"
MAX_LENGTH = 255
PARAMETER = OpenApiParameter(
    HEADER,
    {"type": "string", "maxLength": MAX_LENGTH, "pattern": "^[ -~]*$"},
    OpenApiParameter.HEADER,
    description="Printable ASCII, new for each match. A repeated request then gives the same match.",
)


def key_of(request: Request, body: dict[str, Any]) -> Key | None:
    key = request.headers.get(HEADER, "").strip()
    if not key:
        return None
    if len(key) > MAX_LENGTH or not (key.isascii() and key.isprintable()):
        raise invalid(HEADER, _("Use at most %(count)s printable ASCII characters.") % {"count": MAX_LENGTH})
    fingerprint = hashlib.sha256(canonical([request.path_info, body])).hexdigest()
    return Key(key, fingerprint)
