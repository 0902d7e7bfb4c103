"""A loopback stand-in for a platform: it makes webhook requests, and takes the bot's API calls."""

import json
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

PUBLIC_URL = "https://layterm.clinic.example/webhooks/{}/webhook"  # only signed and compared, never called
JSON = {"Content-Type": "application/json"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
HANG_UP = "hang up"

_ids = count(1_000_000)


def new_id():
    return next(_ids)


def units(text):
    return len(text.encode("utf-16-le")) // 2


@dataclass
class Event:
    body: bytes
    headers: dict


@dataclass
class Shown:
    text: str = ""
    buttons: dict = field(default_factory=dict)  # payloads by title
    file: str = ""
    thread: object = None


class Mock:
    """`answer` asserts the platform's rules. A call that breaks one is refused and kept in `broken`."""

    def __init__(self):
        self.chats = defaultdict(list)
        self.faults = defaultdict(list)  # what the next calls for a chat get instead of success
        self.broken = []
        self.changed = threading.Condition()
        self.http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.http.mock = self
        self.url = f"http://127.0.0.1:{self.http.server_port}"
        threading.Thread(target=self.http.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.http.shutdown()
        self.http.server_close()

    def new_user(self):
        return str(new_id())

    def chat_of(self, user):
        return user

    def show(self, chat, shown, success):
        if self.faults[chat] and (fault := self.faults[chat].pop(0)):
            return fault
        with self.changed:
            self.chats[chat].append(shown)
            self.changed.notify_all()
        return 200, success


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server.mock
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.path, _, query = self.path.partition("?")
        self.fields = dict(parse_qsl(query)) | self._body_fields()
        try:
            answer = mock.answer(self)
        except Exception as error:
            mock.broken.append(error)
            answer = mock.refusal
        if answer == HANG_UP:
            return
        status, content = answer
        body = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if isinstance(content, str) else "application/json")
        self.send_header("Content-Length", len(body))
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body)

    def _body_fields(self):
        kind = self.headers.get_content_type()
        if kind == "application/json":
            return json.loads(self.body)
        if kind == "multipart/form-data":
            head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
            return {
                part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True).decode()
                for part in message_from_bytes(head + self.body, policy=policy.HTTP).iter_parts()
            }
        return dict(parse_qsl(self.body.decode())) if kind == FORM["Content-Type"] else {}

    def log_message(self, *_):
        pass
