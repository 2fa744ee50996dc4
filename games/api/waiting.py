"""Admits a client that is going to wait."""

import math
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from accounts.models import Token
from games.live.parked import Follower, LongPoll, Stream
from games.services import leases
from restkit import limits
from restkit.inputs import Query

MAX_WAIT_SECONDS = 30
HEARTBEAT_SECONDS = 15


class WaitQuery(Query):
    wait = serializers.IntegerField(
        default=0,
        min_value=0,
        help_text=f"Seconds to wait for news. More than {MAX_WAIT_SECONDS} counts as {MAX_WAIT_SECONDS}.",
    )


def _token(request: Request) -> UUID | None:
    return request.auth.id if isinstance(request.auth, Token) else None


def long_poll(request: Request, follower: Follower, news: Any, wait: int) -> HttpResponse:
    if not wait:
        return HttpResponse(follower.deliver(news), "application/json")
    # A poll lasts half a minute at most, so the rate also bounds how many one caller can have parked.
    limits.spend_often("play", limits.who(request))
    return LongPoll(follower, _token(request), min(wait, MAX_WAIT_SECONDS))


def stream(request: Request, follower: Follower, news: Any) -> Stream:
    response = Stream(follower, _token(request), HEARTBEAT_SECONDS, follower.deliver(news))
    most = limits.cap("streams" if request.user.is_authenticated else "streams_address")
    if most < math.inf and request.method == "GET" and not follower.finished:
        response.lease = leases.take(limits.who(request), most)
    return response
