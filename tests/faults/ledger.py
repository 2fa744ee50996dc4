"""All that clients were shown, to be held against what the database has afterwards."""

import json
from collections import Counter, defaultdict

from games.engine.moments import stamp

STORED = (
    "SELECT match_id::text, seq, type, at, turn, hash, fields FROM games_storedevent WHERE match_id = ANY(%s)"
)


def stored_logs(rig, matches):
    """Read by plain SQL, so that no code of the server's stands between."""
    logs = {match: [] for match in matches}
    for match, seq, kind, at, turn, digest, fields in sorted(rig.sql(STORED, list(matches))):
        event = {"seq": seq, "type": kind, "at": stamp(at), "turn": turn, "hash": digest.hex()}
        logs[match].append(event | json.loads(fields))
    return logs


class Ledger:
    def __init__(self):
        self.matches = set()
        # By match: every event in any reply, every move that was acknowledged, and each follower's seqs.
        self.shown, self.moves, self.feeds = defaultdict(list), defaultdict(list), defaultdict(list)
        self.complaints = []

    def findings(self, logs):
        yield from self.complaints
        for match, log in logs.items():
            found = [*self._in_log(log), *self._in_shown(match, log), *self._in_moves(match, log)]
            yield from (f"match {match}: {finding}" for finding in dict.fromkeys(found))

    def _in_log(self, log):
        if [event["seq"] for event in log] != list(range(1, len(log) + 1)):
            yield "its log has a gap"
        if not log or log[-1]["type"] != "match_ended":
            yield "it did not finish"
        for turn, count in Counter(event["turn"] for event in log if event["turn"]).items():
            if count > 1:
                yield f"turn {turn} was doubled"

    def _in_shown(self, match, log):
        stored = {event["seq"]: event for event in log}
        for event in self.shown[match]:
            if (kept := stored.get(event["seq"])) is None:
                yield f"event {event['seq']} was shown, and is lost"
            elif any(kept[name] != event[name] for name in kept.keys() & event.keys()):
                yield f"event {event['seq']} was shown, and has changed"
        for feed in self.feeds[match]:
            if feed != list(range(1, len(feed) + 1)):
                yield "a follower was shown an event twice, or missed one"

    def _in_moves(self, match, log):
        answers = {event["turn"]: event for event in log}
        for move in self.moves[match]:
            answer = answers.get(move["turn"], {})
            if answer.get("by") != "player" or set(answer.get("cards", ())) != set(move.get("cards", ())):
                yield f"the move for turn {move['turn']} was acknowledged, and is not in the log"
