"""Failures as responses, and as log lines that hold nothing of the request."""

from __future__ import annotations

import json
import logging
import traceback
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from kgrag.core.errors import InputError, KgragError
from kgrag.render.views.wording import result_without_hints
from kgrag.server.limits import LimitError

_log = logging.getLogger("kgrag.server")
_PROBLEMS_NAMED = 5


class Refusal(InputError):
    """A request that is turned away with a particular status."""

    def __init__(self, status: int, problem: str) -> None:
        super().__init__(problem)
        self.status = status


def json_response(value: Any, status: int = 200) -> Response:
    """JSON as the command line writes it: in ASCII, which can hold any text."""
    return Response(json.dumps(value), status, media_type="application/json")


def failure_response(error: Exception, *, hints: bool = True) -> Response:
    """The response to a request that ended in this error."""
    status, body = failure(error)
    response = json_response(body if hints else result_without_hints(body), status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def failure(error: Exception) -> tuple[int, dict[str, str]]:
    """The status and the JSON for an error."""
    match error:
        case LimitError():
            return error.status, {"error": str(error), "limit": error.limit}
        case Refusal():
            return error.status, {"error": str(error)}
        case InputError():
            return 422, {"error": str(error)}
        case RequestValidationError():
            return 422, {"error": " ".join(map(_problem, error.errors()[:_PROBLEMS_NAMED]))}
        case HTTPException():
            return error.status_code, {"error": f"{error.detail}. The routes are listed at /docs."}
        case KgragError():
            return 503, {"error": str(error)}
    # An exception's own message may quote a note.
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("A request failed with %s:\n%s", type(error).__name__, frames)
    return 500, {"error": "kgrag failed on this request. The server's log says where."}


def _problem(error: Mapping[str, Any]) -> str:
    name = ".".join(map(str, error["loc"][1:]))
    if error["type"] == "json_invalid" or not name:
        return "The body must be one JSON object."
    if error["type"] == "missing":
        return f"The request has no {name!r}."
    if error["type"] == "extra_forbidden":
        return (
            f"This route has no field {name[:60]!r}. Its fields are listed at /docs; the graph, "
            "the LLM and the corpus are chosen when the server starts."
        )
    return f"The field {name[:60]!r} is wrong: {error['msg']}."
