"""The request for a report. It carries the result, since an LLM would not repeat its words."""

from __future__ import annotations

from typing import Any

from jinja2 import TemplateError
from pydantic import Field

from kgrag.core.errors import InputError
from kgrag.render import html
from kgrag.server.bodies import Strict


class ReportRequest(Strict):
    """A result, and what was asked."""

    result: dict[str, Any] = Field(description="As another route gave it.")
    title: str | None = Field(None, description="By default, one that names the nodes.")

    def page(self, graph: str) -> str:
        """The report, of a result from the graph of this name."""
        try:
            return html.page(self.result, self.title, graph)
        except (
            ArithmeticError,
            AttributeError,
            LookupError,
            TemplateError,
            TypeError,
            ValueError,
        ) as error:
            raise InputError("The 'result' is not one that a route gave. Send it whole.") from error
