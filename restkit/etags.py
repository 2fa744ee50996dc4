"""Lets a client ask for a reply only if it has changed."""

import hashlib
from typing import Any

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from restkit.json import encode

UNCHANGED = OpenApiResponse(description="Unchanged. The `Date` header has the server's time.")
PARAMETERS = [
    OpenApiParameter("If-None-Match", str, OpenApiParameter.HEADER, description="The `ETag` that you have."),
    OpenApiParameter(
        "ETag", str, OpenApiParameter.HEADER, description="Changes with the reply.", response=[200, 304]
    ),
]


def conditional(request: Request, body: dict[str, Any], ignoring: str) -> Response:
    """The tag is weak, since one field is left out of it."""
    tag = f'"{hashlib.sha256(encode(body | {ignoring: None})).hexdigest()[:32]}"'
    headers = {"ETag": f"W/{tag}", "Cache-Control": "private, no-cache", "Vary": "Authorization"}
    known = {known.removeprefix("W/") for known in parse_etags(request.headers.get("If-None-Match", ""))}
    return Response(None, 304, headers=headers) if known & {tag, "*"} else Response(body, headers=headers)
