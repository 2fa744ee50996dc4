"""A match's events, by long-poll or as a stream."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from accounts.authentication import caller_id
from games.api.base import MATCH_ID, GameView, watched
from games.api.followers import Poller, Streamer
from games.api.present import Audience
from games.api.shapes.events import EventPage
from games.live.parked import LongPoll, Stream
from games.services import feed
from games.services.feed import Page
from restkit.inputs import Query
from restkit.problems import invalid

MAX_WAIT_SECONDS = 30
HEARTBEAT_SECONDS = 15


class FramesQuery(Query):
    frames = serializers.BooleanField(default=False, help_text="Give each event the view just after it.")


class StreamQuery(FramesQuery):
    after = serializers.IntegerField(default=0, min_value=0, help_text="The last `seq` that you have.")


class EventsQuery(StreamQuery):
    wait = serializers.IntegerField(
        default=0,
        min_value=0,
        help_text=f"Seconds to wait for an event. More than {MAX_WAIT_SECONDS} counts as {MAX_WAIT_SECONDS}.",
    )


def _admit(request: Request, match: str, after: int, frames: bool) -> tuple[Audience, Page]:
    head = watched(request, match)
    if after > head.state.version:
        message = _("The match has only %(count)s events.") % {"count": head.state.version}
        raise invalid("after", message, "max_value")
    return Audience.at(head, caller_id(request)), feed.backlog(head.state, after, frames)


class Events(GameView):
    @extend_schema(
        operation_id="getEvents", tags=["play"], parameters=[MATCH_ID, EventsQuery], responses=EventPage
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """The events after `after`: at once if there are any, else as they come, else none after `wait`."""
        query = EventsQuery.read(request)
        audience, page = _admit(request, id, query["after"], query["frames"])
        poller = Poller(audience, page, query["after"], query["frames"])
        if page.entries or not query["wait"]:
            return HttpResponse(poller.deliver(page), "application/json")
        return LongPoll(poller, min(query["wait"], MAX_WAIT_SECONDS))


class EventStream(GameView):
    @extend_schema(
        operation_id="streamEvents",
        tags=["play"],
        parameters=[
            MATCH_ID,
            StreamQuery,
            OpenApiParameter("Last-Event-ID", int, OpenApiParameter.HEADER, description="Overrides `after`."),
        ],
        responses={(200, "text/event-stream"): OpenApiResponse(str, "Server-sent events.")},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """The same events as server-sent events: `id` is the `seq`, and `data` an `Event`.

        An event named `view`, with no id, carries the `Match`: once the stream has caught up, when you are
        asked to move, when seats change, and at the end, after which the stream closes.
        """
        query = StreamQuery.read(request)
        after = _last_event_id(request, query["after"])
        audience, page = _admit(request, id, after, query["frames"])
        streamer = Streamer(audience, page, after, query["frames"])
        return Stream(streamer, HEARTBEAT_SECONDS, streamer.deliver(page))


def _last_event_id(request: Request, default: int) -> int:
    header = request.headers.get("Last-Event-ID", "").strip()
    if header and not (header.isdecimal() and len(header) < 10):
        raise invalid("Last-Event-ID", _("Must be the id of an event."))
    return int(header) if header else default
