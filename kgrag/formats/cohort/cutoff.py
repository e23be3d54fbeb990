"""The times of notes, and the moment after which a note may not be read."""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from kgrag.core.errors import InputError

_DURATION = re.compile(r"\+?(\d{1,6}(?:\.\d+)?) ?(h|hours?|d|days?)", re.IGNORECASE)
_HOURS = {"h": 1, "d": 24}


def moment(cell: Any, *, latest: bool) -> datetime:
    """A time in ISO's form. A date alone is the day's `latest` moment, or else its first."""
    text = str(cell).strip()
    try:
        if len(text) <= len("2180-07-23"):
            return datetime.combine(date.fromisoformat(text), time.max if latest else time.min)
        found = datetime.fromisoformat(text)
    except ValueError:
        raise InputError(
            f"{text[:40]!r} is not a time. Write it as 2180-07-23 or 2180-07-23 14:05:00."
        ) from None
    return found.astimezone(UTC).replace(tzinfo=None) if found.tzinfo else found


def read_cutoff(given: str) -> datetime | timedelta | str:
    """What `--before` means: a moment, a time since the first note, or the name of a column."""
    if parts := _DURATION.fullmatch(given.strip()):
        return timedelta(hours=float(parts[1]) * _HOURS[parts[2][0].lower()])
    return moment(given, latest=False) if given.strip()[:1].isdigit() else given
