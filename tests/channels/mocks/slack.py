import hmac
import html
import json
import re
import time
from urllib.parse import urlencode

from tests.channels.mocks.base import FORM, JSON, Event, Mock, Shown, new_id

TOKEN = "xoxb-test-token"
SECRET = "slack-test-secret"


class Slack(Mock):
    name = "slack"
    mention = "<@UBOT>"
    refusal = 200, {"ok": False, "error": "missing_scope"}
    rate_limit = 429, {"ok": False, "error": "ratelimited"}

    def __init__(self):
        super().__init__()
        self._uploads = {}

    def credentials(self):
        return {"slack_token": TOKEN, "slack_signing_secret": SECRET, "api_url": f"{self.url}/api"}

    def new_user(self):
        return f"U{new_id()}"

    def new_group(self):
        return f"C{new_id()}"

    def chat_of(self, user):
        return f"D{user}"

    def signed(self, body, headers=JSON, secret=SECRET, age=0):
        stamp = str(int(time.time()) - age)
        digest = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), "sha256").hexdigest()
        signature = {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={digest}"}
        return Event(body.encode(), headers | signature)

    def event(self, user, secret=SECRET, **fields):
        event = {"type": "message", "user": user, "channel": self.chat_of(user), "ts": f"{new_id()}.1"}
        body = {"type": "event_callback", "event_id": f"Ev{new_id()}", "event": event | fields}
        return self.signed(json.dumps(body), secret=secret)

    def message(self, user, text, photo=False, group=None, secret=SECRET):
        fields = {"text": self.mention.join(html.escape(run, False) for run in text.split(self.mention))}
        if photo:
            fields |= {"subtype": "file_share", "files": [{"id": "F1"}]}
        if group:
            fields |= {"channel": group, "type": "app_mention" if self.mention in text else "message"}
        return self.event(user, secret, **fields)

    def tap(self, user, payload, group=None):
        tap = {
            "type": "block_actions",
            "trigger_id": str(new_id()),
            "user": {"id": user},
            "channel": {"id": group or self.chat_of(user)},
            "message": {"ts": f"{new_id()}.1"},
            "actions": [{"type": "button", "value": payload}],
        }
        return self.signed(urlencode({"payload": json.dumps(tap)}), FORM)

    def not_messages(self, user):
        yield self.event(user, text="hello", bot_id="B1")
        yield self.event(user, subtype="message_changed")
        yield self.event(user, type="app_home_opened")

    def answer(self, call):
        fields, (_, area, method) = call.fields, call.path.split("/")
        if area == "upload":
            assert len(call.body) == self._uploads[method]
            self._uploads[method] = call.body.decode()
            return 200, {}
        assert call.headers["Authorization"] == f"Bearer {TOKEN}"
        if method == "files.getUploadURLExternal":
            file = f"F{new_id()}"
            self._uploads[file] = int(fields["length"])
            return 200, {"ok": True, "file_id": file, "upload_url": f"{self.url}/upload/{file}"}
        if method == "files.completeUploadExternal":
            [file] = json.loads(fields["files"])
            shown = Shown(file=self._uploads[file["id"]])
            return self.show(fields["channel_id"], shown, {"ok": True, "files": [file]})
        assert method == "chat.postMessage"
        return self.show(fields["channel"], _posted(fields), {"ok": True})


def _posted(fields):
    assert fields["unfurl_links"] is fields["unfurl_media"] is fields["mrkdwn"] is False
    assert not re.search("[<>]|&(?!amp;|lt;|gt;)", fields["text"])
    rich_text, *actions = fields["blocks"]
    runs = [run["text" if run["type"] == "text" else "url"] for run in rich_text["elements"][0]["elements"]]
    shown = Shown("".join(runs), thread=fields.get("thread_ts"))
    assert all(runs) and len(shown.text) <= 3000 and shown.text == html.unescape(fields["text"])
    for block in actions:
        assert 0 < len(block["elements"]) <= 25
        shown.buttons |= {button["text"]["text"]: button["value"] for button in block["elements"]}
    assert all(len(title) <= 75 and len(value) <= 2000 for title, value in shown.buttons.items())
    return shown
