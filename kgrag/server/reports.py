"""The request for a report. It carries the result, since an LLM would not repeat its words."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from kgrag.core.errors import InputError
from kgrag.render import html
from kgrag.server.bodies import Strict


class ReportRequest(Strict):
    """A result, and what was asked."""

    result: dict[str, Any] = Field(description="As another route gave it.")
    title: str | None = None

    def page(self) -> str:
        """The report."""
        try:
            return html.page(self.result, self.title)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise InputError("The 'result' is not one that a route gave. Send it whole.") from error
