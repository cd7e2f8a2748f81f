"""A push service on loopback, and the browser's end of a subscription."""

import base64
import json
import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Push(NamedTuple):
    headers: dict
    body: bytes


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.mailboxes = {}
        self.awake = threading.Event()
        """While it is clear, the service takes pushes and does not answer."""
        self.awake.set()

    def mailbox(self):
        path = f"/box/{len(self.mailboxes)}"
        self.mailboxes[path] = Mailbox(self.url + path)
        return self.mailboxes[path]

    def handle_error(self, request, client_address):
        """A sender that has given up is no fault of the service."""


class Mailbox:
    def __init__(self, endpoint):
        self.endpoint = endpoint
        self.pushes = []
        self.answers = []
        """The status and headers for each next push; after those, 201."""
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._auth = os.urandom(16)

    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _base64(point), "auth": _base64(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def notices(self):
        return [
            json.loads(http_ece.decrypt(push.body, private_key=self._key, auth_secret=self._auth))
            for push in self.pushes
        ]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mailbox = self.server.mailboxes[self.path]
        status, headers = mailbox.answers.pop(0) if mailbox.answers else (201, {})
        mailbox.pushes.append(Push(self.headers, self.rfile.read(int(self.headers["content-length"]))))
        self.server.awake.wait()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def running_push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.awake.set()
            service.shutdown()


def _base64(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
