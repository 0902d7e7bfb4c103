"""SMS and WhatsApp, through the Twilio client that Rasa's connector uses."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl

from sanic import Blueprint, HTTPResponse, Request
from twilio.base.exceptions import TwilioRestException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

from bot.channels.common.credentials import read_credentials
from bot.channels.common.layout import Limits, Part, without_markup
from bot.channels.common.platform import Address, Incoming, Platform
from bot.channels.common.retry import Failure, is_passing
from bot.channels.common.webhook import webhook_routes
from bot.gateway import Gateway
from index.errors import LaytermError
from tutor.tutor import START

WHATSAPP = "whatsapp:"
# Twilio's own SMS keywords, whatever the patient's language.
OPT_OUT = {"cancel", "end", "optout", "quit", "revoke", "stop", "stopall", "unsubscribe"}
OPT_IN = {"start", "unstop"}
# One character outside the SMS alphabet more than doubles a message's segments, and so its price.
_SMS_PUNCTUATION = str.maketrans("“”„‘’•–—", '"""\'\'---')


def routes(gateway: Gateway, credentials: dict[str, Any]) -> Blueprint:
    return webhook_routes(gateway, Twilio(credentials))


class Twilio(Platform):
    name = "twilio"
    limits = Limits(characters=1600, buttons=0, keeps_order=False)

    def __init__(self, credentials: dict[str, Any]) -> None:
        required = ("account_sid", "auth_token", "twilio_number", "webhook_url")
        given = read_credentials(self.name, credentials, *required, api_url="https://api.twilio.com")
        self._numbers = given["twilio_number"].replace(" ", "").split(",")
        self._webhook_url = given["webhook_url"]  # what Twilio signs; behind a proxy, we see another
        self._validator = RequestValidator(given["auth_token"])
        self._http = AsyncTwilioHttpClient()
        client = Client(given["account_sid"], given["auth_token"], http_client=self._http)
        client.api.base_url = given["api_url"]
        self._messages = client.messages

    def is_authentic(self, request: Request) -> bool:
        signature = request.headers.get("X-Twilio-Signature", "")
        return self._validator.validate(self._webhook_url, _form(request), signature)

    def read(self, request: Request) -> Iterator[Incoming]:
        form = _form(request)
        if form.get("SmsStatus", "received") != "received":  # a delivery report
            return
        sender, text = form["From"], form.get("Body", "")
        if form["To"] not in self._numbers:
            raise LaytermError(f"`twilio_number` in credentials.yml does not list {form['To']}.")
        keyword = "" if sender.startswith(WHATSAPP) else text.strip().lower()
        yield Incoming(
            form["MessageSid"],
            sender,
            {"to": sender, "from_": form["To"]},
            START if keyword in OPT_IN else text,
            attachment=form.get("NumMedia", "0") != "0" or "Latitude" in form,
            wants_reply=keyword not in OPT_OUT and form.get("OptOutType") != "STOP",
        )

    def acknowledge(self, request: Request) -> HTTPResponse:
        return HTTPResponse("<Response/>", content_type="text/xml")

    async def send(self, address: Address, part: Part) -> None:
        is_whatsapp = address["to"].startswith(WHATSAPP)
        body = without_markup(part.text) if is_whatsapp else part.text.translate(_SMS_PUNCTUATION)
        await self._messages.create_async(**address, body=body)

    def diagnose(self, error: Exception) -> Failure | None:
        if isinstance(error, TwilioRestException):
            return Failure(error.code or error.status, is_passing(error.status))
        return None

    async def close(self) -> None:
        await self._http.close()


def _form(request: Request) -> dict[str, str]:
    """Sanic's own parser drops empty fields, such as a photo's `Body`, which the signature covers."""
    return dict(parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True))
