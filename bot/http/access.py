"""Who may call: the API token, plainly local callers, allowed origins and their sessions."""

import hmac
import re
import secrets
from fnmatch import fnmatchcase
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from sanic import Request
from sanic.exceptions import Forbidden, Unauthorized
from sanic.headers import parse_host

from bot.settings import ServerSettings

LOCAL_ORIGIN = re.compile(r"https?://(localhost|127\.0\.0\.1)(:[\d*]+)?")
FOREIGN_HEADERS = ("origin", "forwarded", "via", "x-real-ip", "x-forwarded-", "cf-", "true-client-ip")


class Access:
    def __init__(self, settings: ServerSettings, session_key: bytes) -> None:
        self._settings = settings
        self._key = session_key
        public_origins = [origin for origin in settings.allowed_origins if not LOCAL_ORIGIN.fullmatch(origin)]
        self._published = bool(settings.api_token or settings.proxies or public_origins)

    def plainly_local(self, request: Request) -> bool:
        """A proxy or a web page on this machine also connects from loopback, so any sign of one counts."""
        host = _host(request)
        return (
            not self._published
            and _is_loopback(request.ip)
            and (host == "localhost" or _is_loopback(host))
            and request.version == "1.1"  # a bare nginx `proxy_pass` adds no header, but speaks HTTP/1.0
            and not any(name.lower().startswith(FOREIGN_HEADERS) for name in request.headers)
        )

    def require_token(self, request: Request) -> None:
        token = self._settings.api_token
        if not (token and _same(_bearer(request), token)) and not self.plainly_local(request):
            raise Unauthorized(
                "Set `api_token` in endpoints.yml and send it as `Authorization: Bearer TOKEN`."
            )

    def allowed_origin(self, request: Request) -> str | None:
        """The server's own pages need no setting, except under a domain name, which anyone can point here."""
        origin, host = request.headers.get("origin", ""), _host(request)
        own = origin == f"http://{request.headers.get('host')}" and (host == "localhost" or _address(host))
        listed = any(fnmatchcase(origin, pattern) for pattern in self._settings.allowed_origins)
        return origin if origin.startswith(("http://", "https://")) and (own or listed) else None

    def require_origin(self, request: Request) -> str:
        if origin := self.allowed_origin(request):
            return origin
        raise Forbidden("This page's origin is not in `allowed_origins` in endpoints.yml.")

    def new_session(self, request: Request) -> str:
        visitor = secrets.token_hex(16)
        return f"{visitor}.{self._signature(visitor, self.require_origin(request))}"

    def require_session(self, request: Request) -> str:
        """The visitor's id. Without its signature, which is stored nowhere, the id opens nothing."""
        visitor, _, signature = _bearer(request).partition(".")
        if not _same(signature, self._signature(visitor, self.require_origin(request))):
            raise Unauthorized("This session is not valid here. Get one from /widget/session.")
        return visitor

    def _signature(self, visitor: str, origin: str) -> str:
        return hmac.new(self._key, ascii((visitor, origin)).encode(), "sha256").hexdigest()


def network(request: Request) -> str:
    """What a rate limit counts as one caller. One IPv6 customer holds a whole /64."""
    address = _address(request.remote_addr) or _address(request.ip)
    return str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)


def _bearer(request: Request) -> str:
    return request.headers.get("authorization", "").partition(" ")[2]


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(ascii(given), ascii(expected))


def _host(request: Request) -> str:
    return parse_host(request.headers.get("host", ""))[0] or ""


def _is_loopback(host: str) -> bool:
    address = _address(host)
    return address is not None and address.is_loopback


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
