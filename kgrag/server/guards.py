"""The checks that a request must pass to reach a route: Host, Origin, token and size."""

from __future__ import annotations

import asyncio
import ipaddress
import re
import secrets
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kgrag.core.errors import InputError
from kgrag.server.failures import Refusal, failure_response
from kgrag.server.limits import LimitError, Limits

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")
_TOKEN = re.compile(r"[!-~]+")
# The page and the description of the API, which hold nothing of the graph.
_OPEN = re.compile(r"/|/health|/docs|/openapi\.json|/page/.*")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this machine."""
    address = _address(host)
    return host.lower() == "localhost" if address is None else address.is_loopback


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


@dataclass(frozen=True)
class Access:
    """Who may use a server that listens on `host`. `names` are its other host names."""

    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.token is not None and not _TOKEN.fullmatch(self.token):
            raise InputError("A token must be ASCII letters, digits and signs, with no spaces.")
        if self.token is None and not is_loopback(self.host):
            raise InputError(
                f"Other machines could reach {self.host!r}, so it needs a token. "
                "Set KGRAG_TOKEN to a long secret, or give --token."
            )

    def answers_to(self, host: str) -> bool:
        """Whether a Host header means this server. Any other name may be DNS rebinding."""
        if not (parts := _HOST.fullmatch(host)):
            return False
        name = parts[1] or parts[2]
        if is_loopback(name) or name in map(str.lower, (self.host, *self.names)):
            return True
        return not is_loopback(self.host) and _address(name) is not None

    def admits(self, authorization: str) -> bool:
        """Whether an Authorization header has the token, if one is needed."""
        scheme, _, given = authorization.partition(" ")
        return self.token is None or (
            scheme.lower() == "bearer"
            and secrets.compare_digest(given.strip().encode(), self.token.encode())
        )


class Guard:
    """Middleware that refuses requests that fail a check, and adds the security headers."""

    def __init__(self, app: ASGIApp, access: Access, limits: Limits) -> None:
        self._app, self._access, self._limits = app, access, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            self._check(scope, Headers(scope=scope))
            waiting = [await self._body(receive)]
        except InputError as error:
            return await failure_response(error)(scope, receive, protected)

        async def replayed() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, replayed, protected)

    def _check(self, scope: Scope, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not self._access.answers_to(host):
            problem = "The Host header does not name this server. Add a name with --allow-host."
            raise Refusal(403, problem)
        # A proxy may have terminated TLS, so either scheme is this site.
        own = (f"http://{host}", f"https://{host}")
        if headers.get("origin", own[0]).lower() not in own:
            raise Refusal(403, "The Origin header names another site. Only this one's may ask.")
        is_open = scope["method"] in ("GET", "HEAD") and _OPEN.fullmatch(scope["path"])
        if not is_open and not self._access.admits(headers.get("authorization", "")):
            raise Refusal(401, "This server needs its token, as 'Authorization: Bearer TOKEN'.")
        declared = headers.get("content-length", "0")
        self._check_size(int(declared) if declared.isdecimal() else 0)
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        if scope["method"] == "POST" and kind != "application/json":
            raise Refusal(415, "Send JSON, with the header 'Content-Type: application/json'.")

    def _check_size(self, size: int) -> None:
        if size > self._limits.max_body:
            problem = f"The request's body is over the size limit of {self._limits.max_body} bytes."
            raise LimitError("max_body", problem, 413)

    async def _body(self, receive: Receive) -> Message:
        """The whole body as one message. It is counted, since it need not declare its length."""
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(self._limits.timeout):
                while more:
                    if (message := await receive())["type"] != "http.request":
                        return message
                    body += message.get("body", b"")
                    self._check_size(len(body))
                    more = message.get("more_body", False)
        except TimeoutError:
            problem = f"The body took longer than {self._limits.timeout:g} seconds to arrive."
            raise LimitError("timeout", problem, 408) from None
        return {"type": "http.request", "body": bytes(body), "more_body": False}
