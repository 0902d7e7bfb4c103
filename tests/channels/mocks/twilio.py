import hmac
import re
from base64 import b64encode
from urllib.parse import urlencode

from tests.channels.mocks.base import FORM, PUBLIC_URL, Event, Mock, Shown, new_id, units

ACCOUNT = "ACtest"
SECRET = "twilio-test-secret"
NUMBER = "+15005550006"
OPT_OUT = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT")


class Twilio(Mock):
    """A user whose address starts with whatsapp: is on WhatsApp, any other on SMS."""

    name = "twilio"
    refusal = 400, {"code": 21211, "message": "Invalid 'To' Phone Number"}
    rate_limit = 429, {"code": 20429, "message": "Too Many Requests"}

    def __init__(self):
        super().__init__()
        self._unsubscribed = set()

    def credentials(self):
        return {
            "account_sid": ACCOUNT,
            "auth_token": SECRET,
            "twilio_number": f"{NUMBER}, whatsapp:{NUMBER}",
            "webhook_url": PUBLIC_URL.format(self.name),
            "api_url": self.url,
        }

    def new_user(self):
        return f"+1555{new_id()}"

    def signed(self, user, secret=SECRET, **fields):
        usual = {"MessageSid": f"SM{new_id()}", "SmsStatus": "received", "NumMedia": "0", "FromCity": ""}
        fields = usual | {"From": user, "To": _number_for(user)} | fields
        text = PUBLIC_URL.format(self.name) + "".join(name + fields[name] for name in sorted(fields))
        signature = b64encode(hmac.digest(secret.encode(), text.encode(), "sha1")).decode()
        return Event(urlencode(fields).encode(), FORM | {"X-Twilio-Signature": signature})

    def message(self, user, text, photo=False, group=None, secret=SECRET):
        if text.upper() in OPT_OUT and not user.startswith("whatsapp:"):
            self._unsubscribed.add(user)
        elif text.upper() == "START":
            self._unsubscribed.discard(user)
        return self.signed(user, secret, Body=text, NumMedia=str(int(photo)))

    def not_messages(self, user):
        yield self.signed(user, SmsStatus="delivered")

    def answer(self, call):
        user, text = call.fields["To"], call.fields["Body"]
        assert call.path == f"/2010-04-01/Accounts/{ACCOUNT}/Messages.json"
        assert call.headers["Authorization"] == f"Basic {b64encode(f'{ACCOUNT}:{SECRET}'.encode()).decode()}"
        assert call.fields["From"] == _number_for(user) and user not in self._unsubscribed
        assert text.strip() and units(text) <= 1600
        assert not re.search(rf"\b({'|'.join(OPT_OUT)})\b", text)
        return self.show(user, Shown(text), {"sid": f"SM{new_id()}", "status": "queued"})


def _number_for(user):
    return f"whatsapp:{NUMBER}" if user.startswith("whatsapp:") else NUMBER
