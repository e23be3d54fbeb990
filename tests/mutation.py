"""Hypothesis strategies that spoil a sound file in one place."""

import re

from hypothesis import strategies as st

_VALUES = [None, [], {}, "", " ", 0, -1, 1.5, True, "x", [None], [[]], {"a": 1}, ["x"], 10**30]
_TOKENS = [*"\",\t\n:[]{}|@-#!_%'²", "", "::", "1e999", "0/0", "null", "[]", "[" * 300, "9" * 5000]


@st.composite
def changed_json(draw, value):
    """A copy of a JSON value with one part, at any depth, replaced or removed."""
    if not (value and isinstance(value, dict | list)):
        return draw(st.sampled_from(_VALUES))
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    match draw(st.integers(0, 7)):
        case 6:
            del copy[key]
        case 7:
            copy[key] = draw(st.sampled_from(_VALUES))
        case _:
            copy[key] = draw(changed_json(value[key]))
    return copy


@st.composite
def changed_text(draw, text):
    """The text with one cell or word replaced by, or joined to, something that parsers heed."""
    start, end = draw(st.sampled_from([m.span() for m in re.finditer(r"[^\s,]+", text)]))
    start, end = draw(st.sampled_from([(start, end), (start, start), (end, end)]))
    return text[:start] + draw(st.sampled_from(_TOKENS)) + text[end:]
