"""A proxy that makes the server look like a later version of itself."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

NEW_EVENT, NEW_LEVEL, NEW_CODE = "confetti_thrown", "grandmaster", "table_paused"
NEW_FIELDS = {"mood": "merry", "wager": {"chips": [1, 2.5], "by": None}}
NEW_VALUES = {"level": NEW_LEVEL, "reason": "eclipse", "finish_reason": "eclipse", "title_code": "emperor"}
REFUSAL = {"title": "Conflict", "status": 409, "code": NEW_CODE, "detail": "The table is paused."}


def later(node):
    """Every object gains fields, and codes take new values."""
    if isinstance(node, list):
        return [later(item) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "passed":
        # It takes another event's place, since `seq` has no gaps.
        node = {"type": NEW_EVENT} | {name: node[name] for name in ("seq", "at", "hash")}
    changed = {name: value for name, value in NEW_VALUES.items() if node.get(name)}
    return {name: later(value) for name, value in node.items()} | changed | NEW_FIELDS


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path.partition("?")[0].endswith("/moves") and not self.server.has_refused:
            self.server.has_refused = True
            self.answer(409, "application/problem+json", REFUSAL)
            return
        names = ("Authorization", "Content-Type")
        headers = {name: self.headers[name] for name in names if name in self.headers}
        reply = self.server.upstream.request(self.command, self.path, content=body, headers=headers)
        self.answer(reply.status_code, reply.headers["Content-Type"], reply.json())

    do_GET = do_POST = relay

    def answer(self, status, content_type, document):
        body = json.dumps(later(document)).encode()
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def later_server(url):
    """Yields the proxy's address. It refuses the first move, with a new code."""
    with (
        httpx.Client(base_url=url, timeout=40, trust_env=False) as upstream,
        ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as proxy,
    ):
        proxy.upstream, proxy.has_refused = upstream, False
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
