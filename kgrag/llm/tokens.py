"""Token counts without a tokenizer: a server does not say which one it uses."""

from __future__ import annotations

import re
from collections.abc import Iterable

from kgrag.core.narration import Message

# Biomedical words split into pieces of about five letters, symbols in capitals into pieces of
# two, and several tokenizers give each digit, mark and non-Latin character a token of its own,
# and the space before a number too.
_TOKEN = re.compile(r"[A-Z]?[a-z]{1,5}|[A-Z]{1,2}|\S|\n| (?=\d)")
_TOKENS_AROUND_A_MESSAGE = 6


def count_tokens(text: str) -> int:
    """An estimate that errs on the high side."""
    return len(_TOKEN.findall(text))


def count_chat(messages: Iterable[Message]) -> int:
    """The estimate for a whole chat, with the marks that a chat template adds."""
    return sum(count_tokens(message["content"]) + _TOKENS_AROUND_A_MESSAGE for message in messages)
