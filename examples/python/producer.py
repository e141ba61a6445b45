#!/usr/bin/env python3
"""A producer that needs only Python's standard library.

    export TIEOUT_URL=http://127.0.0.1:8080 TIEOUT_TOKEN=... EVENTS_SECRET=...
    python3 producer.py report toss order-1001 48000   # report a payment whose approval timed out
    python3 producer.py listen 9000                    # take events as webhooks, and verify each
    python3 producer.py follow cursor.txt              # or read them from the feed
"""

import argparse
import base64
import hashlib
import hmac
import http.client
import http.server
import json
import os
import pathlib
import sys
import time
import urllib.error
import urllib.parse
import urllib.request

RETRY_WAITS = [1, 2, 5, 15]
TOLERANCE_SECONDS = 5 * 60
MAX_EVENT_BYTES = 1 << 20


def call(method, path, body=None):
    """Calls the API. A request is safe to send again after a server's error or a broken connection."""
    request = urllib.request.Request(
        os.environ["TIEOUT_URL"] + path,
        method=method,
        data=None if body is None else json.dumps(body).encode(),
        headers={"Authorization": "Bearer " + os.environ["TIEOUT_TOKEN"], "Content-Type": "application/json"},
    )
    for wait in RETRY_WAITS + [None]:
        try:
            with urllib.request.urlopen(request, timeout=30) as response:
                return json.load(response)
        except urllib.error.HTTPError as refusal:
            cause = f"HTTP {refusal.code}, request {refusal.headers['X-Request-Id']}: {refusal.read().decode()}"
            if refusal.code < 500:
                sys.exit(cause)
        except (OSError, http.client.HTTPException) as failure:
            cause = str(failure)
        if wait is None:
            sys.exit(cause)
        time.sleep(wait)


def report(args):
    path = "/v1/payments/" + args.gateway + "/" + urllib.parse.quote(args.order_id, safe="")
    payment = call("PUT", path, {"amount": args.amount, "currency": args.currency, "status": args.status})
    print(payment["order_id"], "is", payment["status"])


def is_genuine(key, headers, body):
    """Verifies a Standard Webhook. body must be the bytes as they arrived."""
    event_id, sent_at = headers.get("webhook-id", ""), headers.get("webhook-timestamp", "")
    if not sent_at.isdecimal() or len(sent_at) > 12 or abs(time.time() - int(sent_at)) > TOLERANCE_SECONDS:
        return False
    digest = hmac.digest(key, f"{event_id}.{sent_at}.".encode() + body, hashlib.sha256)
    expected = b"v1," + base64.b64encode(digest)
    return any(hmac.compare_digest(expected, given) for given in headers.get("webhook-signature", "").encode().split())


handled = set()


def handle(event_id, event):
    """Acts on an event once. A real service stores the id in the transaction that updates the order."""
    if event_id in handled:
        return
    handled.add(event_id)
    print(event_id, event["type"], event["data"].get("order_id", "-"), flush=True)


def listen(args):
    key = base64.b64decode(os.environ["EVENTS_SECRET"].removeprefix("whsec_"))

    class Receiver(http.server.BaseHTTPRequestHandler):
        timeout = 15

        def do_POST(self):
            length = self.headers.get("Content-Length", "")
            body = self.rfile.read(min(int(length), MAX_EVENT_BYTES)) if length.isdecimal() else b""
            genuine = is_genuine(key, self.headers, body)
            if genuine:
                handle(self.headers["webhook-id"], json.loads(body))
            self.send_response(204 if genuine else 401)
            self.end_headers()

    server = http.server.HTTPServer(("127.0.0.1", args.port), Receiver)
    print(f"listening on http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()


def follow(args):
    """Reads the feed. The cursor is saved after its events are handled, so a crash repeats events and loses none."""
    cursor = args.cursor_file.read_text() if args.cursor_file.exists() else ""
    while True:
        page = call("GET", "/v1/events?" + urllib.parse.urlencode({"cursor": cursor}))
        for event in page["items"]:
            handle(event["id"], event)
        cursor = page["next"]
        partial = args.cursor_file.with_name(args.cursor_file.name + ".new")
        partial.write_text(cursor)
        partial.replace(args.cursor_file)
        if page["more"]:
            continue
        if args.once:
            return
        time.sleep(1)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)

    command = commands.add_parser("report")
    command.add_argument("gateway")
    command.add_argument("order_id")
    command.add_argument("amount", type=int, help="in minor units")
    command.add_argument("--currency", default="KRW")
    command.add_argument("--status", default="unknown", choices=["unknown", "approved", "failed"])
    command.set_defaults(run=report)

    command = commands.add_parser("listen")
    command.add_argument("port", type=int)
    command.set_defaults(run=listen)

    command = commands.add_parser("follow")
    command.add_argument("cursor_file", type=pathlib.Path)
    command.add_argument("--once", action="store_true", help="stop at the end of the feed")
    command.set_defaults(run=follow)

    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
