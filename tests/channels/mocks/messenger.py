import hmac
import json

from tests.channels.mocks.base import JSON, Event, Mock, Shown, new_id, units

TOKEN = "page-test-token"
SECRET = "messenger-test-secret"


class Messenger(Mock):
    name = "facebook"
    refusal = 400, {"error": {"code": 551, "message": "This person isn't available right now."}}
    rate_limit = 400, {"error": {"code": 613, "message": "Calls to this api have exceeded the rate limit."}}

    def credentials(self):
        return {"verify": "chosen-words", "secret": SECRET, "page-access-token": TOKEN, "api_url": self.url}

    def signed(self, user, *contents, secret=SECRET):
        events = [{"sender": {"id": user}, "timestamp": new_id(), **content} for content in contents]
        body = json.dumps({"object": "page", "entry": [{"messaging": [event]} for event in events]}).encode()
        digest = hmac.new(secret.encode(), body, "sha256").hexdigest()
        return Event(body, JSON | {"X-Hub-Signature-256": f"sha256={digest}"})

    def content(self, **fields):
        return {"message": {"mid": f"m_{new_id()}", **fields}}

    def message(self, user, text, photo=False, group=None, secret=SECRET):
        attachments = {"attachments": [{"type": "image"}]} if photo else {}
        return self.signed(user, self.content(text=text, **attachments), secret=secret)

    def tap(self, user, payload, group=None):
        return self.signed(user, self.content(text="The button's title", quick_reply={"payload": payload}))

    def not_messages(self, user):
        yield self.signed(user, self.content(text="hello", is_echo=True))
        yield self.signed(user, {"read": {"watermark": 1}}, {"reaction": {"emoji": "👍"}})

    def answer(self, call):
        fields = call.fields
        assert call.path == "/me/messages" and fields["access_token"] == TOKEN
        assert fields["appsecret_proof"] == hmac.new(SECRET.encode(), TOKEN.encode(), "sha256").hexdigest()
        assert fields["messaging_type"] == "RESPONSE"
        if "filedata" in fields:
            assert json.loads(fields["message"])["attachment"]["type"] == "file"
            return self.show(json.loads(fields["recipient"])["id"], Shown(file=fields["filedata"]), {})
        text, replies = fields["message"]["text"], fields["message"].get("quick_replies")
        assert text.strip() and units(text) <= 2000
        assert replies is None or 0 < len(replies) <= 13
        for reply in replies or ():
            assert reply["content_type"] == "text" and units(reply["title"]) <= 20
            assert len(reply["payload"]) <= 1000
        buttons = {reply["title"]: reply["payload"] for reply in replies or ()}
        return self.show(fields["recipient"]["id"], Shown(text, buttons), {})
