import json
import re

from tests.channels.mocks.base import JSON, PUBLIC_URL, Event, Mock, Shown, new_id, units

BOT_ID = 42
TOKEN = f"{BOT_ID}:test-token"
SECRET = "telegram-test-secret"


class Telegram(Mock):
    name = "telegram"
    mention = "@Layterm_Bot"
    refusal = 403, {"ok": False, "error_code": 403, "description": "Forbidden: bot was blocked by the user"}
    rate_limit = 429, {"ok": False, "error_code": 429, "parameters": {"retry_after": 1}}

    def credentials(self):
        return {
            "access_token": TOKEN,
            "verify": "layterm_bot",
            "secret_token": SECRET,
            "webhook_url": PUBLIC_URL.format(self.name),
            "api_url": self.url,
        }

    def new_group(self):
        return str(-new_id())

    def signed(self, update, secret=SECRET):
        body = json.dumps({"update_id": new_id(), **update}).encode()
        return Event(body, JSON | {"X-Telegram-Bot-Api-Secret-Token": secret})

    def content(self, user, group=None, **fields):
        chat = {"id": int(group or user), "type": "supergroup" if group else "private"}
        return {"message_id": new_id(), "from": {"id": int(user)}, "chat": chat, "date": 1, **fields}

    def message(self, user, text, photo=False, group=None, secret=SECRET):
        fields = {"photo": [{"file_id": "a"}], "caption": text} if photo else {"text": text}
        return self.signed({"message": self.content(user, group, **fields)}, secret)

    def tap(self, user, payload, group=None):
        message = self.content(user, group) | {"from": {"id": BOT_ID}}
        query = {"id": str(new_id()), "from": {"id": int(user)}, "message": message, "data": payload}
        return self.signed({"callback_query": query})

    def not_messages(self, user):
        yield self.signed({"edited_message": self.content(user, text="hello")})
        yield self.signed({"message": self.content(user, pinned_message={})})
        yield self.signed({"my_chat_member": self.content(user)})

    def answer(self, call):
        fields, method = call.fields, call.path.removeprefix(f"/bot{TOKEN}/")
        if method == "setWebhook":
            assert fields["url"].startswith("https://")
            assert re.fullmatch(r"[A-Za-z0-9_-]{1,256}", fields["secret_token"])
            return self.show(method, fields, {"ok": True, "result": True})
        shown = Shown(thread=json.loads(fields.get("reply_parameters", "{}")).get("message_id"))
        if method == "sendDocument":
            shown.file = fields["document"]
        else:
            assert method == "sendMessage"
            shown.text = fields["text"]
            assert shown.text.strip() and units(shown.text) <= 4096
            assert "parse_mode" not in fields and json.loads(fields["link_preview_options"])["is_disabled"]
            for row in json.loads(fields.get("reply_markup", "{}")).get("inline_keyboard", ()):
                assert len(row) <= 8 and all(0 < len(key["callback_data"].encode()) <= 64 for key in row)
                shown.buttons |= {key["text"]: key["callback_data"] for key in row}
        return self.show(fields["chat_id"], shown, {"ok": True, "result": {"message_id": new_id()}})
