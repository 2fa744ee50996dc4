"""Lists, by cursor. A cursor is a row's own sort key, so rows that come or go shift no other."""

import base64
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.db import DataError
from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from restkit.inputs import Query
from restkit.problems import invalid
from restkit.shapes import Shape, many, text

M = TypeVar("M", bound=Model)
DEFAULT_LIMIT, MAX_LIMIT = 20, 100


class PageQuery(Query):
    cursor = serializers.CharField(
        required=False, max_length=200, help_text="Follow `next` rather than set it."
    )
    limit = serializers.IntegerField(
        default=DEFAULT_LIMIT,
        min_value=1,
        help_text=f"Rows to a page. More than {MAX_LIMIT} counts as {MAX_LIMIT}.",
    )


def page_of(row: type[Shape]) -> type[Shape]:
    """The shape of a list of these rows. Call it once for each."""
    fields = {
        "results": many(row(), "This page's rows."),
        "next": text("The next page's address.", allow_null=True),
    }
    return type(f"{row.__name__}Page", (Shape,), fields)


def paged(
    request: Request,
    rows: QuerySet[M],
    by: tuple[str, str],
    present: Callable[[Sequence[M]], Sequence[Any]],
) -> dict[str, Any]:
    """One page, falling by two columns that together are unique. `present` gets the page's rows at once."""
    query = PageQuery.read(request)
    limit = min(query["limit"], MAX_LIMIT)
    rows = rows.order_by(*(f"-{column}" for column in by))
    try:
        found = list((_after(rows, by, query["cursor"]) if "cursor" in query else rows)[: limit + 1])
    except (ValueError, TypeError, OverflowError, ValidationError, DataError):
        if "cursor" not in query:
            raise
        raise invalid("cursor", _("This is not a cursor of this list.")) from None
    following = None
    if len(found) > limit:
        key = msgspec.json.encode([str(getattr(found[limit - 1], column)) for column in by])
        following = replace_query_param(
            request.build_absolute_uri(), "cursor", base64.urlsafe_b64encode(key).decode()
        )
    return {"results": present(found[:limit]), "next": following}


def _after(rows: QuerySet[M], by: tuple[str, str], cursor: str) -> QuerySet[M]:
    first, second = msgspec.json.decode(base64.urlsafe_b64decode(cursor), type=tuple[str, str])
    earlier = Q(**{f"{by[0]}__lt": first}) | Q(**{f"{by[1]}__lt": second})
    return rows.filter(earlier, **{f"{by[0]}__lte": first})
