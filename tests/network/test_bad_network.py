import json

import pytest

from tests.network.proxy import FAULTS, Proxy
from tests.support.callers import RemoteCaller


def whole_log(caller, match):
    events, more = [], True
    while more:
        page = caller.ok("GET", f"/matches/{match}/events?after={len(events)}")
        events, more = events + page["events"], page["more"]
    return events


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(("follow", "feed"), [("polled", "events"), ("streamed", "stream")])
def test_the_guides_loop_doubles_nothing_and_misses_nothing(server, guide, follow, feed, seed):
    shown, chosen, choose = [], [], guide.choose

    def remembered(*arguments):
        chosen.append(choose(*arguments))
        return chosen[-1]

    guide.choose = remembered
    with Proxy(server.port, seed) as proxy:
        client, view = guide.main(f"{proxy.url}/api/v1", shown.append, getattr(guide, follow))

    assert set(proxy.faults) == {
        (route, fault) for route in ("guests", "matches", "moves", feed) for fault in FAULTS
    }
    assert (view["status"], len(view["results"])) == ("finished", 2)

    direct = RemoteCaller(server.url, client.token)
    log = whole_log(direct, view["id"])
    assert [(event["seq"], event["hash"]) for event in shown] == [
        (event["seq"], event["hash"]) for event in log
    ]

    own = [event for event in log if event.get("by") == "player"]
    assert [(event["turn"], sorted(event.get("cards", []))) for event in own] == [
        (move["turn"], sorted(move.get("cards", []))) for move in chosen
    ]
    assert own[0]["type"] == "seed_revealed"
    moves = [exchange for exchange in proxy.exchanges if exchange.route == "moves"]
    assert {exchange.status for exchange in moves} == {200, 201}
    assert [json.loads(exchange.body) for exchange in moves if exchange.status == 201] == chosen

    assert sum(exchange.route == "matches" for exchange in proxy.exchanges) > 1
    assert [match["id"] for match in direct.ok("GET", "/me/matches")["results"]] == [view["id"]]


def test_a_message_cut_at_any_byte_is_dropped_whole(guide):
    first = b'id: 1\ndata: {"seq": 1}\n\n'
    second = ': heartbeat\n\nevent: view\ndata: {"title": "大富豪"}\n\n'.encode()
    for length in range(len(second)):
        lines = (first + second[:length]).splitlines(keepends=True)
        assert list(guide.messages(lines)) == [("message", {"seq": 1})]
    assert list(guide.messages(second.splitlines(keepends=True))) == [("view", {"title": "大富豪"})]
