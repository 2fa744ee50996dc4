"""`/metrics`, for Prometheus. It is answered without Django's threads, so it works when they are stuck."""

import asyncio
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.http import HttpResponse
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import Metric

from games.live import gauges
from games.live.bridge import Scope
from restkit.problems import Problem, forbidden

PATHS = ("/metrics", "/metrics/")
BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

disable_created_metrics()  # type: ignore[no-untyped-call]
_registry = CollectorRegistry()
ProcessCollector(registry=_registry)
_latency = Histogram(
    "daifugo_request_seconds",
    "Until a reply is ready, or its client is parked.",
    ["route", "method", "status"],
    buckets=BUCKETS,
    registry=_registry,
)
_waiting = Gauge("daifugo_waiting_clients", "Parked in this process.", ["kind"], registry=_registry)
polls, streams = _waiting.labels("poll"), _waiting.labels("stream")
in_hand = Gauge("daifugo_requests_in_hand", "On a thread, or waiting for one.", registry=_registry)
_sources = [gauges.Source("database", gauges.of_the_database), gauges.Source("broker", gauges.of_the_broker)]


@cache
def latency(route: str, method: str, hundreds: int) -> Histogram:
    """Each label is one of the source's own words, so no caller can add a series."""
    return _latency.labels(route, method, f"{hundreds}xx")


async def page(scope: Scope) -> HttpResponse:
    if refusal := _refusal(scope):
        return refusal.response()
    asked = await asyncio.gather(*(source.metrics() for source in _sources))
    found = _Found([*_registry.collect(), *(metric for metrics in asked for metric in metrics)])
    return HttpResponse(
        generate_latest(found), CONTENT_TYPE_PLAIN_0_0_4, headers={"Cache-Control": "no-store"}
    )


def _refusal(scope: Scope) -> Problem | None:
    """Being on this machine proves nothing, since a proxy is too."""
    if not settings.METRICS_TOKEN:
        return forbidden("Metrics are off until DAIFUGO_METRICS_TOKEN is set.")
    scheme, _, token = dict(scope["headers"]).get(b"authorization", b"").partition(b" ")
    if scheme.lower() != b"bearer" or not hmac.compare_digest(token.strip(), settings.METRICS_TOKEN.encode()):
        return Problem(401, "not_authenticated", "This needs DAIFUGO_METRICS_TOKEN as a bearer token.")
    if scope["method"] not in ("GET", "HEAD"):
        return Problem(405, "method_not_allowed", "This address takes only GET.")
    return None


@dataclass
class _Found:
    metrics: list[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics
